import { unique } from "../../core/collections.ts";
import { didYouMean } from "../../core/spelling.ts";
import type { Variable } from "../../rules/world/world.ts";
import { field, type Written } from "../positions.ts";
import type { Register } from "../register.ts";
import type { RawVariable } from "../schema/world.ts";

export function compileVariable(register: Register, id: string, written: Written<RawVariable>): Variable | undefined {
  const raw = written.value;
  if (typeof raw === "boolean") return { id, start: raw };
  const { max, one_of: choices } = raw;
  const start = field(raw, "start");
  if (max !== undefined && choices) return register.fault(written, `A variable has "max" or "one_of", but not both.`);
  if (choices) {
    const word = start ? (start.slot.typed ?? String(start.value)) : (choices[0] as string);
    if (!choices.includes(word))
      register.fault(start ?? written, `"${word}" is not in "one_of".${didYouMean(word, choices)}`);
    return { id, start: word, choices: unique(choices) };
  }
  if (max !== undefined) {
    const count = start?.value ?? 0;
    if (typeof count !== "number" || count < 0 || count > max)
      register.fault(start ?? written, `"start" must be from 0 to ${max}.`);
    return { id, start: count, max };
  }
  if (typeof start?.value === "boolean") return { id, start: start.value };
  return register.fault(written, `A counter needs "max", and a choice needs "one_of": { start: 0, max: 3 }.`);
}
