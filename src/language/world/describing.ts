import { mapped, replaced } from "../../core/collections.ts";
import { capitalised } from "../../core/words.ts";
import type { Atlas } from "../../rules/world/atlas.ts";
import type { Item, Scene, Way } from "../../rules/world/scene.ts";
import { heading, joined, line, type Part, type Passage, paragraphs, prose, toned } from "../passage.ts";
import { the } from "./names.ts";

/** "a brass lamp (on)". */
function mention(atlas: Atlas, { id, name, condition }: Item): Part[] {
  const { article } = atlas.thing(id);
  const parts = [article === "" ? "" : `${article} `, toned("thing", name)];
  return condition ? [...parts, ` (${condition})`] : parts;
}

const mentions = (atlas: Atlas, items: Item[]): Part[] => joined(mapped(items, (item) => mention(atlas, item)));

/** " In the box is a key.", and the same for whatever is inside that. */
export function contents(atlas: Atlas, { id, contents: held }: Item): Part[] {
  const first = held?.items[0];
  if (held === undefined || first === undefined) return [];
  const verb = held.items.length > 1 || atlas.thing(first.id).plural ? "are" : "is";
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

export function describeScene(atlas: Atlas, { name, dark, description, items, exits }: Scene): Passage[] {
  if (dark)
    return [heading("Darkness"), prose("It is too dark to see. You can still feel your way."), describeExits(exits)];
  const parts: Part[] = [];
  for (const { appearance } of items) if (appearance !== "") parts.push(` ${appearance}`);
  const plain = mapped(
    items.filter(({ appearance, scenery }) => appearance === "" && !scenery),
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
