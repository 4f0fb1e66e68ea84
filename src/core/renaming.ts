import { grouped } from "./collections.ts";
import { Complaint } from "./complaint.ts";
import { listed } from "./words.ts";

/** One entry of a game's `renamed`. With no `to`, the id is retired. */
export interface Renamed {
  kind?: string;
  from: string;
  to?: string;
}

/** What becomes of a save that holds an id which the game has neither kept nor renamed. */
export type IfMissing = "refuse" | "retire";

const MOST_NAMED = 12;
/** The engine makes some ids out of the author's: `sword/improved`, `cellar/(fight rat)`. */
const PARTS = /([/() ])/;

/** Carries a save's ids over to the game as it is now, and collects those that it cannot. */
export class Renaming {
  private readonly byOldId: Map<string, Renamed[]>;
  private readonly missing = new Set<string>();

  constructor(renamed: Renamed[] = []) {
    this.byOldId = grouped(renamed, ({ from }) => from);
  }

  /** What an id is now. Undefined if it has been retired, or is missing. A kind may be like "room or thing". */
  find(kind: string, id: string, exists: (id: string) => boolean): string | undefined {
    if (exists(id)) return id;
    const successors = [...this.successors(id, kind), ...this.recombined(id)];
    const found = successors.find((each) => each !== undefined && exists(each));
    if (found === undefined && !successors.includes(undefined)) this.lack(`the ${kind} "${id}"`);
    return found;
  }

  /** Like `find`, for something that a save can do without. */
  findIfAny(kind: string, id: string, exists: (id: string) => boolean): string | undefined {
    if (exists(id)) return id;
    return [...this.successors(id, kind), ...this.recombined(id)].find((each) => each !== undefined && exists(each));
  }

  /** Notes something else that the save needs. */
  lack(what: string): void {
    this.missing.add(what);
  }

  /** Complains, with a reason that follows "because", if anything was missing. */
  insistOnAll(): void {
    const names = [...this.missing];
    if (names.length > MOST_NAMED) names.splice(MOST_NAMED, names.length, `${names.length - MOST_NAMED} more`);
    if (names.length > 0) throw new Complaint(`it needs ${listed(names)}, which the game no longer has`);
  }

  /** Each later name of an id, following one rename after another. With no `kind`, an entry of any kind counts. */
  private successors(id: string, kind?: string): (string | undefined)[] {
    const names = new Set<string | undefined>([id]);
    for (const name of names) {
      const entries = this.byOldId.get(name ?? "") ?? [];
      const exact = entries.filter((entry) => kind === undefined || kind.split(" or ").includes(entry.kind ?? ""));
      for (const { to } of exact.length > 0 ? exact : entries.filter((entry) => !entry.kind)) names.add(to);
    }
    return [...names].slice(1);
  }

  private recombined(id: string): (string | undefined)[] {
    const parts = id.split(PARTS);
    // No id of the engine's has more parts than this, and a damaged save could have thousands.
    if (parts.length === 1 || parts.length > 12) return [];
    return parts.reduce<(string | undefined)[]>(
      (heads, part) =>
        heads.flatMap((head) =>
          [part, ...this.successors(part)].map((next) =>
            head === undefined || next === undefined ? undefined : head + next,
          ),
        ),
      [""],
    );
  }
}
