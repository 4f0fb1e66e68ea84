import { unique } from "../../core/collections.ts";
import { ALWAYS, and, fact, not, value } from "../../core/expression.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { countFact, doneFact, killsFact, takenFact } from "../../rules/campaign/tallies.ts";
import type { Objective, Quest } from "../../rules/quests/journal.ts";
import type { World } from "../../rules/world/world.ts";
import { compileCondition } from "../expressions.ts";
import { field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawQuest } from "../schema/rpg.ts";
import { compileText } from "../texts.ts";
import { Deeds, saying } from "../world/deeds.ts";
import { atLeast, isCleared, isDone } from "./dialects.ts";
import { named } from "./formulas.ts";
import { doing, type Menus, setting } from "./places.ts";

interface Context {
  register: Register;
  menus: Menus;
  world: World;
  campaign: Pick<Campaign, "combat" | "goods" | "shops">;
}

/** Adds a quest's two choices to its room, and gives what the journal needs. */
export function compileQuest(context: Context, id: string, written: Written<RawQuest>): Quest {
  const { register, menus, world } = context;
  const raw = written.value;
  const quest = {
    ...named(register, id, raw),
    giver: raw.giver,
    room: register.refer(field(raw, "in") ?? written, ["room"]) ?? "",
  };
  const objectives = items(field(raw, "objectives")).flatMap((objective) => compileObjective(context, objective) ?? []);
  const [taken, done] = [takenFact(id), doneFact(id)];
  world.variables.push({ id: taken, start: false }, { id: done, start: false });

  const common = { room: quest.room, kind: "quest" as const, icon: quest.icon, written };
  const said = (key: "offer" | "thanks") => saying(compileText({ register }, field(raw, key)));
  menus.add({
    ...common,
    id: `${id}/(accept)`,
    label: `Talk to ${raw.giver}: ${quest.name}`,
    when: and(not(fact(taken)), compileCondition({ register }, field(raw, "if")) ?? ALWAYS),
    deeds: [...said("offer"), setting(taken), doing({ type: "notice", situation: "quest", quest: id })],
  });
  const brought = raw.objectives.flatMap(({ bring, count = 1 }): [string, ReturnType<typeof value>][] =>
    bring ? [[bring, value(count)]] : [],
  );
  menus.add({
    ...common,
    id: `${id}/(finish)`,
    label: `Report to ${raw.giver}: ${quest.name}`,
    when: and(fact(taken), not(fact(done)), ...objectives.map(({ met }) => met)),
    deeds: [
      ...said("thanks"),
      doing({ type: "spend", amounts: brought }),
      setting(done),
      ...new Deeds({ register }, `${id}/(finish)`).sequence(field(raw, "reward")),
    ],
  });
  return { ...quest, objectives };
}

function compileObjective(
  { register, menus, campaign }: Context,
  written: Written<RawQuest["objectives"][0]>,
): Objective | undefined {
  const raw = written.value;
  const { count = 1, text } = raw;
  const [kind, another] = (["kill", "bring", "clear", "done"] as const).filter((key) => raw[key] !== undefined);
  const target = kind && field(raw, kind);
  if (target === undefined || another)
    return register.fault(written, `An objective has one of "kill", "bring", "clear" or "done".`);
  const id = target.value;
  if (kind === "clear") {
    const isRoom = register.kindOf(id) === "room";
    return {
      text: text ?? `Clear ${menus.nameOf(id)}`,
      met: isCleared(register, target, id),
      rooms: isRoom ? [id] : [],
    };
  }
  if (kind === "done") {
    const choice = menus.choices.find((each) => each.id === id);
    return {
      text: text ?? choice?.label ?? `Finish ${id}`,
      met: isDone(register, target, id),
      rooms: choice ? [choice.room] : [],
    };
  }
  register.refer(target, kind === "kill" ? ["enemy", "family"] : ["item"]);
  const { breeds } = campaign.combat;
  const name = [...breeds, ...breeds.flatMap(({ family }) => family ?? []), ...campaign.goods].find(
    (each) => each.id === id,
  )?.name;
  const tally = kind === "kill" ? killsFact(id) : countFact(id);
  const rooms = unique(menus.choices.filter(({ yields }) => yields.includes(id)).map(({ room }) => room));
  return {
    text: text ?? `${kind === "kill" ? "Defeat" : "Bring"} ${name}`,
    met: atLeast(tally, count),
    tally: { of: id, fact: tally, count },
    rooms,
  };
}
