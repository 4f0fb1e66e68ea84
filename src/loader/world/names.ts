import { unique } from "../../core/collections.ts";
import type { Expression } from "../../core/expression.ts";
import { ALWAYS } from "../../core/expression.ts";
import { LIMITS } from "../../core/limits.ts";
import { didYouMean } from "../../core/spelling.ts";
import type { Lexicon } from "../../language/lexicon.ts";
import { MESSAGE_NAMES } from "../../language/world/message-names.ts";
import { BLANKS } from "../../rules/world/messages.ts";
import type { World } from "../../rules/world/world.ts";
import { compileExpression } from "../expressions.ts";
import { items } from "../positions.ts";
import { TOO_DEEP } from "../problems.ts";
import type { Declared, Register } from "../register.ts";
import type { RawPart } from "../schema/game.ts";
import { compileText } from "../texts.ts";
/** Enters each region's rooms in the glossary. A region may list one that was declared before it. */
export function declareRegions(register: Register, regions: Declared<string | string[]>[]): void {
  for (const { key, entry } of regions) {
    const rooms = unique(items(entry).flatMap((room) => register.glossary.roomsCalled(room)));
    if (register.kindOf(key.value) === "room") register.fault(key, `"${key.value}" is already the id of a room.`);
    else register.glossary.regions.set(key.value, rooms);
  }
}

/** Enters the named conditions. Each is compiled when it is first used, since one may use another. */
export function declareConditions(register: Register, conditions: Declared<string | boolean>[]): void {
  const open = new Set<string>();
  for (const { key, entry } of conditions) {
    let compiled: Expression | undefined;
    if (register.kindOf(key.value) === "variable")
      register.fault(key, `"${key.value}" is already the id of a variable.`);
    register.glossary.conditions.set(key.value, () => {
      if (compiled) return compiled;
      if (open.has(key.value) || open.size > LIMITS.nesting)
        return register.fault(entry, open.has(key.value) ? `"${key.value}" depends on itself.` : TOO_DEEP) ?? ALWAYS;
      open.add(key.value);
      compiled = compileExpression({ register }, entry, "flag");
      open.delete(key.value);
      return compiled;
    });
  }
}

/** The author's words for stock replies. */
export function compileMessages(register: Register, lexicon: Lexicon, parts: RawPart[]): World["messages"] {
  const written = register.apart("message").declareAll(
    parts.map(({ messages }) => messages),
    "message",
  );
  if (written.length === 0) return undefined;
  const names = new Set([...MESSAGE_NAMES, ...lexicon.ids("verb")]);
  for (const { key } of written.filter(({ key }) => !names.has(key.value)))
    register.fault(
      key,
      `There is no stock reply "${key.value}".${didYouMean(key.value, names) || " The reference lists them."}`,
    );
  return Object.fromEntries(
    written.map(({ key, entry }) => [key.value, compileText({ register, blanks: BLANKS }, entry)]),
  );
}
