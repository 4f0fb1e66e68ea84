import type { Renamed } from "../core/renaming.ts";
import { didYouMean } from "../core/spelling.ts";
import { listed } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { NOWHERE } from "../rules/world/world.ts";
import { entries } from "./positions.ts";
import type { Register } from "./register.ts";
import type { RawPart } from "./schema/game.ts";

const SHARED = ["room", "thing", "variable", "cave", "item", "enemy", "family", "quest"];
const APART = [
  "choice",
  "timer",
  "conversation",
  "spell",
  "effect",
  "stat",
  "race",
  "class",
  "trade",
  "shop",
  "quality",
  "rank",
  "recipe",
  "gear type",
];

/** Whether a save can hold ids of a kind. */
export const isSaved = (kind: string): boolean => SHARED.includes(kind) || APART.includes(kind);

function idsByKind(register: Register, { world, verbs, directions }: Game): Map<string, Set<string>> {
  const lists: [string, string[]][] = [
    ...SHARED.map((kind): [string, string[]] => [kind, register.idsOf(kind)]),
    ...APART.map((kind): [string, string[]] => [kind.replace(" ", "_"), register.apart(kind).idsOf(kind)]),
    ["rule", world.rules.flatMap(({ id }) => id ?? [])],
    ["value", world.variables.flatMap(({ choices = [] }) => choices)],
    ["verb", verbs.map(({ id }) => id)],
    ["direction", directions.map(({ id }) => id)],
  ];
  return new Map(lists.map(([kind, ids]) => [kind, new Set(ids)]));
}

/** Reads `renamed`, whose entries carry the ids in old saves over to the game as it is now. */
export function compileRenamed(register: Register, parts: RawPart[], game: Game): Renamed[] | undefined {
  const written = parts.flatMap((part) => entries(part.renamed));
  if (written.length === 0) return undefined;
  const ids = idsByKind(register, game);
  // Scenery is written `room.name`, as in a pattern.
  const split = (text: string): { kind?: string; id: string } => {
    const [head = "", ...rest] = text.split(".");
    const kind = head === "var" ? "variable" : head;
    return rest.length > 0 && ids.has(kind) ? { kind, id: rest.join("/") } : { id: text.replace(".", "/") };
  };
  const oldIds = new Set(written.map(({ key }) => split(key.value).id));
  return written.map(({ key, entry }) => {
    const { kind, id: from } = split(key.value);
    const to = entry.value === NOWHERE ? undefined : split(entry.value).id;
    const kinds = [...ids].filter(([each]) => kind === undefined || each === kind);
    const targets = kinds.filter(([, known]) => to !== undefined && known.has(to));
    if (to !== undefined && targets.length === 0 && (!oldIds.has(to) || to === from)) {
      const advice = didYouMean(
        to,
        kinds.flatMap(([, known]) => [...known]),
      );
      register.fault(
        entry,
        `There is no ${kind ?? "id"} "${to}".${advice || ` To retire "${from}", write "nowhere".`}`,
      );
    } else if (targets.length > 0 && targets.every(([, known]) => known.has(from))) {
      const what = listed(targets.map(([each]) => each));
      register.fault(key, `The game still has the ${what} "${from}", so a save that holds it could mean either.`);
    }
    return { kind, from, to };
  });
}
