import { byId, entry, type Pairs } from "../../core/collections.ts";
import { ALWAYS, and, type Expression, fact, not, value } from "../../core/expression.ts";
import type { Cave } from "../../rules/caves/cave.ts";
import type { Campaign, Choice } from "../../rules/rpg/campaign/campaign.ts";
import { atLeast, countFact, doneFact, killsFact, takenFact } from "../../rules/rpg/campaign/tallies.ts";
import type { Objective, Quest } from "../../rules/rpg/quests/journal.ts";
import type { World } from "../../rules/world/world.ts";
import { compileCondition } from "../expressions.ts";
import { field, items, type Written } from "../positions.ts";
import type { Declared, Register } from "../register.ts";
import type { RawQuest } from "../schema/rpg.ts";
import { compileText } from "../texts.ts";
import { Deeds } from "../world/deeds.ts";
import { assigning, saying } from "../world/plain-deeds.ts";
import { isCleared, isDone } from "./dialects.ts";
import { named } from "./formulas.ts";
import { doing, type Menus } from "./places.ts";

interface Context {
  register: Register;
  menus: Menus;
  world: World;
  campaign: Pick<Campaign, "combat" | "goods" | "shops">;
  caves: Cave[];
}

/** What an objective can name. */
interface Targets {
  names: Map<string, string>;
  quests: Map<string, { name: string; room: string }>;
  choices: Map<string, Choice>;
  /** The rooms where each enemy, family or item is to be had. */
  sources: Map<string, Set<string>>;
}

export function compileQuests(context: Context, quests: Declared<RawQuest>[]): Quest[] {
  const { register, menus, world, campaign, caves } = context;
  const { breeds } = campaign.combat;
  const headings = quests.map(({ key, entry }) => ({
    ...named(register, key.value, entry.value),
    room: entry.value.in,
  }));
  const families = breeds.flatMap(({ family }) => family ?? []);
  const everything = [...world.rooms, ...caves, ...breeds, ...families, ...campaign.goods];
  const targets: Targets = {
    names: new Map(everything.map(({ id, name }) => [id, name])),
    quests: byId(headings),
    choices: byId(menus.choices),
    sources: new Map(),
  };
  let noted = 0;
  return quests.map(({ key, entry: written }) => {
    // An earlier quest's reward is a source too.
    for (const { room, yields } of menus.choices.slice(noted))
      for (const id of yields) entry(targets.sources, id, () => new Set()).add(room);
    noted = menus.choices.length;
    return compileQuest(context, targets, key.value, written);
  });
}

/** Adds a quest's two choices to its room, and gives what the journal needs. */
function compileQuest(context: Context, targets: Targets, id: string, written: Written<RawQuest>): Quest {
  const { register, menus, world } = context;
  const raw = written.value;
  const quest = {
    ...named(register, id, raw),
    giver: raw.giver,
    room: register.refer(field(raw, "in") ?? written, ["room"]) ?? "",
  };
  const objectives = items(field(raw, "objectives")).flatMap(
    (objective) => compileObjective(register, targets, objective) ?? [],
  );
  const [taken, done] = [takenFact(id), doneFact(id)];
  world.variables.push({ id: taken, start: false }, { id: done, start: false });

  const common = { room: quest.room, kind: "quest" as const, icon: quest.icon, written };
  const said = (key: "offer" | "thanks") => saying(compileText({ register }, field(raw, key)));
  menus.add({
    ...common,
    id: `${id}/(accept)`,
    label: `Talk to ${raw.giver}: ${quest.name}`,
    when: and(not(fact(taken)), compileCondition({ register }, field(raw, "if")) ?? ALWAYS),
    deeds: [...said("offer"), assigning(taken, true), doing({ type: "notice", situation: "quest", quest: id })],
  });
  const brought = raw.objectives.flatMap(
    ({ bring, count = 1 }): Pairs<Expression> => (bring ? [[bring, value(count)]] : []),
  );
  menus.add({
    ...common,
    id: `${id}/(finish)`,
    label: `Report to ${raw.giver}: ${quest.name}`,
    when: and(fact(taken), not(fact(done)), ...objectives.map(({ met }) => met)),
    deeds: [
      ...said("thanks"),
      doing({ type: "spend", amounts: brought }),
      assigning(done, true),
      ...new Deeds({ register }, `${id}/(finish)`).sequence(field(raw, "reward")),
    ],
  });
  return { ...quest, objectives, origin: register.originOf(written) };
}

function compileObjective(
  register: Register,
  { names, quests, choices, sources }: Targets,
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
      text: text ?? `Clear ${names.get(id)}`,
      met: isCleared(register, target, id),
      rooms: isRoom ? [id] : [],
    };
  }
  if (kind === "done") {
    const quest = quests.get(id);
    const { label, room } = quest ? { label: `Finish ${quest.name}`, room: quest.room } : (choices.get(id) ?? {});
    return { text: text ?? label ?? id, met: isDone(register, target, id), rooms: room ? [room] : [] };
  }
  register.refer(target, kind === "kill" ? ["enemy", "family"] : ["item"]);
  const tally = kind === "kill" ? killsFact(id) : countFact(id);
  return {
    text: text ?? `${kind === "kill" ? "Defeat" : "Bring"} ${names.get(id)}`,
    met: atLeast(tally, count),
    tally: { of: id, fact: tally, count },
    rooms: [...(sources.get(id) ?? [])],
  };
}
