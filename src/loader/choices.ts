import { ALWAYS, and, fact, not, value } from "../core/expression.ts";
import type { Text } from "../core/text.ts";
import { wordsOf } from "../core/words.ts";
import type { CampaignErrand } from "../rules/rpg/campaign/campaign.ts";
import { atLeast, GOLD } from "../rules/rpg/campaign/tallies.ts";
import type { Deed } from "../rules/world/deeds.ts";
import { compileCondition } from "./expressions.ts";
import type { Written } from "./positions.ts";
import { field, items } from "./positions.ts";
import type { Register } from "./register.ts";
import { choiceDone, isDone } from "./rpg/dialects.ts";
import type { RawChoice } from "./schema/world.ts";
import { compileHints, compileText } from "./texts.ts";
import { Deeds } from "./world/deeds.ts";
import { assigning, saying } from "./world/plain-deeds.ts";
/** A choice of a room or of a conversation, which has been given its id. */
export interface Choosable {
  id: string;
  written: Written<RawChoice>;
}

/** A choice with no id of its own is known by its room or conversation, and its label. */
export function declareChoice(register: Register, owner: string, written: Written<RawChoice>): Choosable {
  const { value: raw, slot } = written;
  const choices = register.apart("choice");
  const given = field(raw, "id");
  const stem = `${owner}/${wordsOf(raw.label).join("_")}`;
  let id = given?.value ?? stem;
  for (let n = 2; !given && choices.kindOf(id); n++) id = `${stem}_${n}`;
  choices.declare({ value: id, slot: given?.slot ?? slot }, "choice", !given);
  return { id, written };
}

/** When a choice is on offer, and what it does. `leading` is the deeds for its `to`. */
export function compileChoice(register: Register, { id, written: { value: raw } }: Choosable, leading: Deed[]) {
  const { cost = 0 } = raw;
  const setting = { register };
  const done =
    raw.once || raw.id !== undefined ? register.glossary.keep({ id: choiceDone(id), start: false }) : undefined;
  const shown = and(
    ...(raw.once ? [not(fact(choiceDone(id)))] : []),
    ...items(field(raw, "after")).map((each) => isDone(register, each, each.value)),
  );
  const condition = compileCondition(setting, field(raw, "if")) ?? ALWAYS;
  const reason = compileText(setting, field(raw, "else"));
  const poverty: Text = cost > 0 ? [{ when: condition, parts: [`You need ${cost} gold.`] }] : [];
  const spending: CampaignErrand = { type: "spend", amounts: [["gold", value(cost)]] };
  const deeds: Deed[] = [
    ...(cost > 0 ? [{ kind: "errand" as const, errand: spending, sequel: [] }] : []),
    ...saying(compileText(setting, field(raw, "say"))),
    ...new Deeds(setting, `choice/${id}`).sequence(field(raw, "do"), [
      ...(done ? [assigning(done, true)] : []),
      ...leading,
    ]),
  ];
  return {
    when: and(shown, condition, ...(cost > 0 ? [atLeast(GOLD, cost)] : [])),
    lock:
      reason || cost > 0
        ? { shown: reason ? shown : and(shown, condition), text: [...poverty, ...(reason ?? [])] }
        : undefined,
    deeds,
    hints: compileHints(setting, raw),
    fatal: raw.fatal,
  };
}
