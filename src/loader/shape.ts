import * as z from "zod";
import { unique } from "../core/collections.ts";
import { didYouMean } from "../core/spelling.ts";
import { listed } from "../core/words.ts";
import { beginnings, type Key, type Slot, slotOf, slots, spotAt } from "./positions.ts";
import { type Problems, QUOTE_IT } from "./problems.ts";

type Issue = z.core.$ZodIssue;
type Holder = Record<Key, unknown>;

const SPLIT = `A comma has split a text here. ${QUOTE_IT}`;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a whole number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map of keys",
  record: "a map of keys",
};

/** A map with fixed keys. Its complaint about any other is the list of them, from which `conform` picks the nearest. */
export const keys = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? Object.keys(shape).join(" ") : undefined),
  });

/**
 * Makes data fit its schema, in place, and reports what did not. Bad parts are cut out so that the rest
 * can still be checked, and a number or flag where text belongs becomes the text that was typed.
 */
export function conform(data: object, schema: z.ZodType, problems: Problems): void {
  const cut = new WeakSet<object>();
  for (let { error } = schema.safeParse(data); error; { error } = schema.safeParse(data)) {
    const fates = error.issues
      .flatMap((each) => likeliest(each, []))
      .map((issue) => settle(data, issue, cut, problems));
    const removals = fates.flatMap((fate) => (fate === "mended" ? [] : fate));
    if (!fates.includes("mended") && removals.length === 0) return;
    for (const [owner] of removals) cut.add(owner);
    remove(removals);
  }
}

/** Mends a value, or reports it and gives what must be cut out. A key that is missing from what has been `cut` is no news. */
function settle(data: object, issue: Issue, cut: WeakSet<object>, problems: Problems): "mended" | [Holder, Key][] {
  const trail = [data as Holder];
  for (const step of issue.path) trail.push(trail.at(-1)?.[step as Key] as Holder);
  const [value, owner = data as Holder, key = ""] = [trail.at(-1), trail.at(-2), issue.path.at(-1) as Key];
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((name) => {
      const slot = slotOf(value as Holder, name);
      const valid = issue.message.split(" ");
      const unknown = `Unknown key "${name.trim()}".${didYouMean(name, valid) || ` The keys here are ${listed(valid)}.`}`;
      problems.report(spotAt(slot.file, slot.key), slot.stray ? SPLIT : unknown + indentAdvice(slot));
      return [value as Holder, name];
    });
  if (value === undefined) {
    const slot = slotOf(owner);
    if (!cut.has(owner)) problems.report(spotAt(slot.file, slot.value), `"${key}" is missing here.`);
    return trail.length > 2 ? [[trail.at(-3) as Holder, issue.path.at(-2) as Key]] : [];
  }
  if (coerce(owner, key, expectations(issue))) return "mended";
  const slot = slotOf(owner, key);
  problems.report(spotAt(slot.file, slot.value), explain(issue, owner, key));
  return [[owner, key]];
}

/** A union's issues, from the one option whose kind of value was given. */
function likeliest(issue: Issue, prefix: PropertyKey[]): Issue[] {
  const path = [...prefix, ...issue.path];
  if (issue.code !== "invalid_union") return [{ ...issue, path }];
  const meant = issue.errors.find((option) => !option.some(isMismatch));
  return meant ? meant.flatMap((each) => likeliest(each, path)) : [{ ...issue, path }];
}

function isMismatch(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  return issue.code === "invalid_union"
    ? issue.errors.every((option) => option.some(isMismatch))
    : issue.code === "invalid_type" || issue.code === "invalid_value";
}

function expectations(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(expectations);
  return issue.code === "invalid_type" ? [issue.expected] : [];
}

function choices(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(choices);
  return issue.code === "invalid_value" ? issue.values.map(String) : [];
}

function coerce(owner: Holder, key: Key, expected: string[]): boolean {
  const value = owner[key];
  const slot = slotOf(owner, key);
  if (
    expected.includes("string") &&
    (typeof value === "number" || typeof value === "boolean" || (value === null && slot.typed))
  ) {
    owner[key] = slot.typed ?? String(value);
    return true;
  }
  const empty = { object: Object.create(null), record: Object.create(null), array: [] }[expected.join()];
  if (value !== null || empty === undefined || slot.stray) return false;
  owner[key] = empty;
  beginnings.set(empty, slot);
  return true;
}

function explain(issue: Issue, owner: Holder, key: Key): string {
  const value = owner[key];
  const subject = typeof key === "number" ? "This" : `"${key.trim()}"`;
  const valid = choices(issue);
  if (slotOf(owner, key).stray) return SPLIT;
  if (valid.length > 0 && typeof value !== "object") {
    return `"${value}" is not allowed here.${
      didYouMean(
        String(value),
        valid.filter((each) => each.length > 1),
      ) || ` Use ${listed(valid, "or")}.`
    }`;
  }
  if (issue.code === "too_small" && issue.origin === "array" && issue.minimum > 1)
    return `${subject} must list at least ${issue.minimum}.`;
  if (issue.code === "too_small")
    return issue.origin === "number" || issue.origin === "int"
      ? `${subject} must be at least ${issue.minimum}.`
      : `${subject} must not be empty.`;
  if (issue.code === "too_big")
    return `${subject} must ${issue.origin === "array" ? "list" : "be"} at most ${issue.maximum}.`;
  const expected = expectations(issue);
  const kinds = unique([...valid, ...expected.map((each) => KINDS[each] ?? each)]);
  if (kinds.length === 0) return `${subject} is wrong: ${issue.message}.`;
  const misread = expected.includes("string") && typeof value === "object" && value !== null;
  const advice = misread ? " If it is text with a colon, a brace or a bracket, put it in quotes." : "";
  return `${subject} ${value === null ? "is empty, and " : ""}should be ${listed(kinds, "or")}.${advice || indentAdvice(slotOf(owner, key))}`;
}

function remove(removals: [Holder, Key][]): void {
  const lists = new Set<unknown[]>();
  for (const [owner, key] of removals) {
    delete owner[key];
    if (Array.isArray(owner)) lists.add(owner);
  }
  for (const list of lists) {
    const kept = list.flatMap((item, i) => [[item, slotOf(list, i)] as const]);
    list.length = 0;
    slots.set(list, new Map(kept.map(([item, slot]) => [list.push(item) - 1, slot])));
  }
}

/** A key that is not indented under the empty one above it is likely to have been meant for it. */
function indentAdvice({ file: { text }, key }: Slot): string {
  const [, indent = "", above, own = ""] =
    /(?:^|\n)( *)([\w-]+): *\r?\n( *)$/.exec(text.slice(Math.max(0, key - 200), key)) ?? [];
  return above && own.length <= indent.length ? ` If it belongs to "${above}", indent it further.` : "";
}
