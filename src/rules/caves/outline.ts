import { type Expression, fact, operation, value } from "../../core/expression.ts";
import { atlasOf } from "../world/atlas.ts";
import { errandsIn } from "../world/deeds.ts";
import { type Effect, set } from "../world/effects.ts";
import { NOTHING, type Outline, requiring, sequelEffects } from "../world/outline.ts";
import type { World } from "../world/world.ts";
import { type Cave, clearedFact, type DelveErrand } from "./cave.ts";
import type { Delve } from "./delve.ts";

const DELVE = "(delve)";
const isIn = (errand: string): Expression => operation(fact(DELVE), "==", value(errand));
export const IS_ABOVE_GROUND = isIn(NOTHING);

/** A cave is got through, or else left. `gemsFrom` is what a cave's gems may add to whatever counts them. */
export function caveOutline(
  world: World,
  caves: Cave[],
  gemsFrom: (cave: Cave) => Effect[],
): Outline<{ delve?: Delve }> {
  const errands = [...errandsIn(world).values()]
    .map(({ errand }) => errand as DelveErrand)
    .filter(({ type }) => type === "delve");
  const out = set(DELVE, NOTHING);
  const clearing = ({ id, cave }: DelveErrand): Effect[] => [
    requiring(isIn(id)),
    out,
    set(clearedFact(cave), true),
    ...gemsFrom(caves.find((each) => each.id === cave) as Cave),
    ...sequelEffects(atlasOf(world), id),
  ];
  return {
    variables: [{ id: DELVE, start: NOTHING, choices: [NOTHING, ...errands.map(({ id }) => id)] }],
    isInWorld: IS_ABOVE_GROUND,
    begin: ({ type, id }) => (type === "delve" ? [set(DELVE, id as string)] : undefined),
    moves: errands.flatMap((errand) => [
      { action: { rules: "cave", verb: "clear", things: [] }, effects: clearing(errand) },
      { action: { rules: "cave", verb: "leave", things: [] }, effects: [requiring(isIn(errand.id)), out] },
    ]),
    read: ({ delve }, name) => (name === DELVE ? (delve?.errand ?? NOTHING) : undefined),
    assumes: errands.length > 0 ? ["Every cave can be got through, which its generator guarantees."] : [],
  };
}
