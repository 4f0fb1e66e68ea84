import { mapped, replaced } from "../../core/collections.ts";
import { capitalised } from "../../core/words.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import type { Item, Scene, Way } from "../../rules/world/scene.ts";
import { emphasised, heading, joined, line, type Part, type Passage, paragraphs, prose, toned } from "../passage.ts";
import { spelled } from "../vocabulary.ts";
import { the } from "./names.ts";
import { isSatOn } from "./subject.ts";

/** "a brass lamp (on)", "three pennies". */
function mention(atlas: Atlas, { id, name, condition, count }: Item): Part[] {
  const { article, pluralName = name } = atlas.thing(id);
  const lead = count ? spelled(count) : article;
  const parts = [lead === "" ? "" : `${lead} `, toned("thing", count ? pluralName : name)];
  return condition ? [...parts, ` (${condition})`] : parts;
}

const mentions = (atlas: Atlas, items: Item[]): Part[] => joined(mapped(items, (item) => mention(atlas, item)));

/** " In the box is a key.", and the same for whatever is inside that. */
export function contents(atlas: Atlas, { id, contents: held }: Item): Part[] {
  const first = held?.items[0];
  if (held === undefined || first === undefined) return [];
  const verb = held.items.length > 1 || first.count || atlas.thing(first.id).plural ? "are" : "is";
  return [
    ` ${capitalised(held.preposition)} ${the(atlas.thing(id))} ${verb} `,
    ...mentions(atlas, held.items),
    ".",
    ...held.items.flatMap((inner) => contents(atlas, inner)),
  ];
}

/** Sentences that each begin with a space, as one paragraph. */
export function sentences(parts: Part[]): Passage[] {
  const first = parts[0];
  if (first === undefined) return [];
  return [{ kind: "prose", parts: typeof first === "string" ? replaced(parts, 0, first.trimStart()) : parts }];
}

function way({ direction, to, door }: Way): Part[] {
  const parts = [
    toned("exit", direction.includes("_") ? direction.replaceAll("_", " ") : direction),
    to ? ` to ${to}` : "",
  ];
  return door ? [...parts, " (", toned("thing", door.name), `, ${door.condition ?? "shut"})`] : parts;
}

export function describeExits(exits: Way[]): Passage {
  return exits.length === 0
    ? prose("There is no obvious way out.")
    : prose("Exits: ", ...joined(mapped(exits, way), ", "), ".");
}

/** `darkness` is the author's own words for a room that cannot be seen. */
export function describeScene(
  atlas: Atlas,
  { name, dark, description, items, exits, inside }: Scene,
  darkness?: string,
): Passage[] {
  const seat = inside && atlas.thing(inside);
  const parts: Part[] = seat
    ? [` You are ${isSatOn(seat) ? "on" : "in"} `, seat.article && "the ", toned("thing", seat.name), "."]
    : [];
  if (dark) {
    const gloom = paragraphs(darkness ?? "It is too dark to see. You can still feel your way.");
    return [heading("Darkness"), ...gloom, ...sentences(parts), describeExits(exits)];
  }
  for (const { appearance } of items) if (appearance !== "") parts.push(...emphasised(` ${appearance}`));
  const plain = mapped(
    items.filter(({ item, appearance, scenery }) => appearance === "" && !scenery && item.id !== inside),
    ({ item }) => item,
  );
  if (plain.length > 0) parts.push(" You can see ", ...mentions(atlas, plain), ".");
  for (const { item } of items) if (item.contents) parts.push(...contents(atlas, item));
  return [heading(name), ...paragraphs(description), ...sentences(parts), describeExits(exits)];
}

export function describeInventory(atlas: Atlas, items: Item[]): Passage[] {
  if (items.length === 0) return [prose("You are carrying nothing.")];
  const lines = [line("You have:")];
  const list = (item: Item, indent: string): void => {
    lines.push(line(indent, ...mention(atlas, item)));
    for (const inner of item.contents?.items ?? []) list(inner, `${indent}  `);
  };
  for (const item of items) list(item, "  ");
  return lines;
}
