/** A generated world whose doors stay open, as a model for Spin that has every move that the engine has. */
export function promelaOf({ rooms, things }) {
  const number = (id) => Number(id.slice(1));
  const portable = Object.keys(things).filter((id) => things[id].in);
  const doors = Object.keys(things).filter((id) => things[id].key);
  const moves = portable.flatMap((id) => [`${id} == room -> ${id} = HELD`, `${id} == HELD -> ${id} = room`]);
  for (const [id, { exits }] of Object.entries(rooms)) {
    const here = `room == ${number(id)}`;
    for (const { to, door } of Object.values(exits).map((exit) => (exit.to ? exit : { to: exit }))) {
      if (!door) {
        moves.push(`${here} -> room = ${number(to)}`);
        continue;
      }
      const { key } = things[door];
      const canOpen = `(${door} != LOCKED || ${key} == HELD)`;
      const hasKey = `(${key} == HELD || ${key} == room)`;
      moves.push(
        `${here} && ${canOpen} -> ${door} = OPEN; room = ${number(to)}`,
        `${here} && ${canOpen} -> ${door} = OPEN`,
        `${here} && ${door} == LOCKED && ${hasKey} -> ${door} = SHUT; ${key} = HELD`,
      );
    }
  }
  return `#define HELD 255
#define LOCKED 0
#define SHUT 1
#define OPEN 2
byte room = 0, ${[...portable.map((id) => `${id} = ${number(things[id].in)}`), ...doors].join(", ")};
active proctype player() {
  do
${moves.map((move) => `  :: d_step { ${move} }`).join("\n")}
  od
}
`;
}
