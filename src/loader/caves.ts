import { ALWAYS, and, fact, not } from "../core/expression.ts";
import { capitalised, pluralOf } from "../core/words.ts";
import type { Lexicon } from "../language/lexicon.ts";
import { type Cave, clearedFact, type DelveErrand } from "../rules/caves/cave.ts";
import { faultIn, SETTINGS } from "../rules/caves/settings.ts";
import { at } from "../rules/world/facts.ts";
import { going, PLAYER, type Rule } from "../rules/world/world.ts";
import { compileCondition } from "./expressions.ts";
import { compileIcon } from "./icons.ts";
import { entries, field, slotOf } from "./positions.ts";
import type { Register } from "./register.ts";
import type { RawCave } from "./schema/caves.ts";
import type { RawRoom } from "./schema/world.ts";
import { compileText } from "./texts.ts";
import { compileDirection } from "./world/directions.ts";
import { defaultName } from "./world/rooms.ts";

export function compileCave(register: Register, id: string, raw: RawCave): Cave {
  const { rows = 7, columns = 7, interconnectivity = 4, percentage = 65, difficulty = 2, wrapping = false } = raw;
  const settings = { rows, columns, interconnectivity, percentage, difficulty, wrapping };
  for (const name of SETTINGS) {
    const fault = faultIn(name, settings);
    if (fault) register.fault({ slot: slotOf(raw, name) }, `${capitalised(fault)}.`);
  }
  const { monster = { name: "beast" }, gems = ["gem"], arrows = 3, range = 5, thief = 3 } = raw;
  const { hits = 2, escape: chance = 50 } = monster;
  if (arrows < hits)
    register.fault(
      { slot: slotOf(raw, "arrows") },
      `It takes ${hits} arrows to kill the last monster, so the player must start with as many.`,
    );
  const naming = (each: { name: string; plural?: string; icon?: string }) => ({
    name: each.name,
    plural: each.plural ?? pluralOf(each.name),
    icon: compileIcon(register, each),
  });
  return {
    id,
    name: raw.name ?? defaultName(id),
    intro: compileText({ register }, field(raw, "intro")),
    monster: { ...naming(monster), hits, escape: chance },
    gems: gems.map((gem) => (typeof gem === "string" ? naming({ name: gem }) : { ...naming(gem), colour: gem.colour })),
    settings,
    arrows,
    range,
    thief,
    words: { ...raw.words },
  };
}

/** An exit through a cave is a rule that sends the player in, until they have been through once. */
export function caveExitRules(register: Register, lexicon: Lexicon, room: string, { exits }: RawRoom): Rule[] {
  return entries(exits).flatMap(({ key, entry }): Rule[] => {
    const raw = entry.value;
    const written = typeof raw === "string" ? undefined : field(raw, "cave");
    if (typeof raw === "string" || written === undefined) return [];
    if (raw.door) register.fault(written, `An exit has a "door" or a "cave", but not both.`);
    const cave = register.refer(written, ["cave"]) ?? "";
    const direction = compileDirection(register, lexicon, key);
    const errand: DelveErrand = { type: "delve", id: `${room}/${direction}`, cave };
    return [
      {
        timing: "on",
        patterns: [going(direction)],
        when: and(at(room), not(fact(clearedFact(cave))), compileCondition({ register }, field(raw, "if")) ?? ALWAYS),
        deeds: [{ kind: "errand", errand, sequel: [{ kind: "move", thing: PLAYER, place: raw.to ?? "" }] }],
        shorthand: true,
        origin: register.originOf(entry),
      },
    ];
  });
}
