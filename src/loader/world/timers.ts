import { ALWAYS, and, fact, operation, value } from "../../core/expression.ts";
import type { Deed } from "../../rules/world/deeds.ts";
import { equals, timerFact } from "../../rules/world/facts.ts";
import type { Rule } from "../../rules/world/world.ts";
import { compileCondition } from "../expressions.ts";
import { entries, field } from "../positions.ts";
import type { Declared, Register } from "../register.ts";
import type { RawTimer } from "../schema/world.ts";
import { Deeds } from "./deeds.ts";
import { assigning, firstOf, provided } from "./plain-deeds.ts";
import { upkeep } from "./upkeep.ts";
/** Declares each timer's variable: the turns that are left, or one more than all of them during the turn that starts it. */
export function declareTimers({ glossary }: Register, timers: Declared<RawTimer>[]): void {
  for (const { key, entry } of timers) {
    const { turns, running } = entry.value;
    glossary.timers.set(key.value, turns);
    glossary.keep({ id: timerFact(key.value), start: running ? turns : 0, max: turns + 1 });
  }
}

export function timerRules(register: Register, { key, entry }: Declared<RawTimer>): Rule[] {
  const raw = entry.value;
  const { turns, fatal } = raw;
  const left = timerFact(key.value);
  const alarms = new Map<number, Deed[]>();
  for (const { key: time, entry: effects } of entries(raw.at)) {
    if (/^\d+$/.test(time.value) && Number(time.value) <= turns)
      alarms.set(Number(time.value), new Deeds({ register }, `timer/${key.value}/${time.value}`).sequence(effects));
    else register.fault(time, `"at" takes the number of turns that are left, from 0 to ${turns}.`);
  }
  if (raw.repeat) alarms.set(0, [assigning(left, turns + 1), ...(alarms.get(0) ?? [])]);
  const isCounting = and(operation(fact(left), ">", value(0)), operation(fact(left), "<=", value(turns)));
  const ringing = firstOf([...alarms].flatMap(([time, deeds]) => (time < turns ? [[equals(left, time), deeds]] : [])));
  const origin = register.originOf(key);
  return [
    upkeep(origin, -1, [assigning(left, operation(fact(left), "-", value(1))), ringing], {
      when: and(isCounting, compileCondition({ register }, field(raw, "while")) ?? ALWAYS),
      fatal,
    }),
    upkeep(origin, 1, [provided(equals(left, turns + 1), [assigning(left, turns), ...(alarms.get(turns) ?? [])])], {
      followsErrands: true,
    }),
  ];
}
