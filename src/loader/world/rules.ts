import { unique } from "../../core/collections.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { standardVerb } from "../../rules/world/verbs/verbs.ts";
import type { Pattern, Rule, Thing } from "../../rules/world/world.ts";
import type { Setting } from "../expressions.ts";
import { compileCondition } from "../expressions.ts";
import { entries, field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawRule, RawThing } from "../schema/world.ts";
import { compileHints, compileText, whenSpoken } from "../texts.ts";
import { Deeds } from "./deeds.ts";
import { compilePattern, spellOut } from "./patterns.ts";
import { commaList } from "./things.ts";

export function compileRule(register: Register, lexicon: Lexicon, written: Written<RawRule>): Rule {
  const raw = written.value;
  const timing = raw.on === undefined ? "after" : "on";
  const fault = (key: keyof RawRule, message: string): void => register.fault(field(raw, key) ?? written, message);
  if ((raw.on === undefined) === (raw.after === undefined)) fault("after", `A rule has either "on" or "after".`);
  if (raw.once && raw.id === undefined)
    fault("once", `A rule with "once" needs an "id", so that saves can remember it.`);
  if (raw.continue && raw.after)
    fault("continue", `"continue" belongs with "on". An "after" rule never replaces anything.`);
  if (raw.refuse !== undefined) {
    if (raw.after) fault("refuse", `It is too late to refuse in an "after" rule. Use "on".`);
    const clash = (["say", "do", "once", "continue"] as const).find((key) => raw[key]);
    if (clash) fault(clash, `A refusal changes nothing, so "refuse" cannot go with "${clash}".`);
  }

  const patterns = items(field(raw, timing)).flatMap((each) => compilePattern(register, lexicon, each) ?? []);
  const setting = settingFor(register, patterns);
  const spoken = (["say", "refuse"] as const).flatMap((kind): Deed[] => {
    const text = compileText(setting, field(raw, kind));
    return text ? [{ kind, text }] : [];
  });
  return {
    id: raw.id,
    timing,
    patterns: patterns.flatMap((pattern) => spellOut(register, written, pattern)),
    when: compileCondition(setting, field(raw, "if")),
    once: raw.once,
    continues: raw.continue,
    deeds: [...spoken, ...new Deeds(setting, raw.id).sequence(field(raw, "do"))],
    hints: compileHints(setting, raw),
    fatal: raw.fatal,
    secret: raw.secret,
    origin: register.originOf(written),
  };
}

function settingFor(register: Register, patterns: Pattern[]): Setting {
  const { glossary } = register;
  const slots = patterns.map(({ things }) =>
    things.includes("*") ? "*" : things.find((id) => glossary.groups.has(id)),
  );
  return {
    register,
    hasIt: !slots.includes(undefined),
    itIsOne: unique(slots).length === 1 ? slots[0] : undefined,
    speaker: patterns[0]?.things.find((id) => glossary.is(id, "character")),
  };
}

/** The rules that a thing's `topics` and `replies` stand for. */
export function shorthandRules(register: Register, lexicon: Lexicon, thing: Thing, raw: RawThing): Rule[] {
  const rulesFor = (key: "topics" | "replies", patternsOf: (name: Written<string>) => Pattern[]): Rule[] =>
    entries(raw[key]).map(({ key: names, entry }) => {
      const text = compileText({ register }, entry);
      return {
        timing: "on",
        patterns: commaList(names.value)
          .flatMap((value) => patternsOf({ value, slot: names.slot }))
          .flatMap((pattern) => spellOut(register, names, pattern)),
        when: whenSpoken(text),
        deeds: [{ kind: key === "topics" ? "say" : "refuse", text }],
        shorthand: true,
        origin: register.originOf(entry),
      };
    });
  const replyPatterns = ({ value, slot }: Written<string>): Pattern[] => {
    const pattern = compilePattern(register, lexicon, { value: `${value} *`, slot });
    if (pattern === undefined || pattern.things.length !== 1) return [];
    const isOffered = thing.traits.includes("character") && (pattern.verb === "give" || pattern.verb === "show");
    const own = standardVerb(pattern.verb)?.joins ? [[thing.id], [thing.id, "*"]] : [[thing.id]];
    const shapes = isOffered ? [["*", thing.id]] : own;
    return shapes.map((things) => ({ ...pattern, things }));
  };
  return [
    ...rulesFor("topics", ({ value }) => [{ verb: "ask", things: [thing.id], word: value }]),
    ...rulesFor("replies", replyPatterns),
  ];
}
