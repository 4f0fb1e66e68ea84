import { listed } from "../../core/words.ts";
import { type Aura, DEEDS, FLOWS, type Spell, type SpellAction } from "../../rules/rpg/combat/rulebook.ts";
import { field, items, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawAction, RawAura, RawSpell } from "../schema/rpg.ts";
import { asPairs, byStat, compileFormula, compileTest, named } from "./formulas.ts";

export function compileSpell(
  register: Register,
  id: string,
  raw: RawSpell,
  usualTarget: Spell["target"] = "foe",
): Spell {
  return {
    ...named(register, id, raw),
    cost: raw.cost ?? 0,
    cooldown: raw.cooldown ?? 0,
    target: raw.target ?? usualTarget,
    when: compileTest(register, field(raw, "if")),
    hit: compileFormula(register, field(raw, "hit")),
    quick: raw.quick,
    breaks: compileFormula(register, field(raw, "breaks")),
    priority: compileFormula(register, field(raw, "priority")),
    verb: raw.verb,
    actions: items(field(raw, "do")).flatMap((action) => compileActions(register, action, raw.element)),
  };
}

/** One entry may hold several actions, which then share its `chance`, `if` and `on`. */
function compileActions(register: Register, written: Written<RawAction>, element: string | undefined): SpellAction[] {
  const raw = written.value;
  const kinds = DEEDS.filter((kind) => raw[kind] !== undefined);
  if (kinds.length === 0) register.fault(written, `An action needs one of ${listed([...DEEDS], "or")}.`);
  const common = {
    chance: compileFormula(register, field(raw, "chance")),
    when: compileTest(register, field(raw, "if")),
    onSelf: raw.on === "self",
  };
  return kinds.map((kind): SpellAction => {
    const given = field(raw, kind) as Written<string | number>;
    if (kind === "effect") return { ...common, kind, aura: register.referApart(given, "effect"), turns: raw.turns };
    if (kind === "dispel") return { ...common, kind, which: raw.dispel ?? "all" };
    if (kind === "summon") return { ...common, kind, breed: register.refer(given, ["enemy"]) ?? "" };
    if (kind === "flee") return { ...common, kind, odds: compileFormula(register, given) };
    return {
      ...common,
      kind,
      amount: compileFormula(register, given),
      element: raw.element ?? element,
      pierce: raw.pierce,
      leech: raw.leech,
    };
  });
}

export function compileAura(register: Register, id: string, raw: RawAura): Aura {
  const {
    turns = 3,
    good = false,
    stacking = "refresh",
    max_stacks: maxStacks = 3,
    element,
    stun,
    invulnerable,
    lasting,
  } = raw;
  const [guard, reflect, absorb] = (["guard", "reflect", "absorb"] as const).map((key) =>
    compileFormula(register, field(raw, key)),
  );
  return {
    ...named(register, id, raw),
    ...{ turns, good, stacking, maxStacks, element, stun, invulnerable, lasting, guard, reflect, absorb },
    stats: byStat(register, raw.stats, (written) => compileFormula(register, written)),
    flows: FLOWS.flatMap((flow) => {
      const formula = compileFormula(register, field(raw, flow));
      return formula ? [[flow, formula]] : [];
    }),
    takes: asPairs(raw.takes),
  };
}
