import type { Game } from "../../engine/game.ts";
import { compile, type Findings } from "../../loader/load.ts";
import { spotAt } from "../../loader/positions.ts";
import { BadGame, type Problem } from "../../loader/problems.ts";
import { ID, type Register } from "../../loader/register.ts";
import { folderFor, type Source } from "../files/files.ts";

/** A place in a game's files. */
export interface Location {
  file: string;
  line: number;
  column?: number;
}

/** An id, where it is declared. */
export interface Definition extends Required<Location> {
  id: string;
  kind: string;
}

/** There is a game only if there are no problems. */
export interface Compilation {
  game?: Game;
  problems: Problem[];
  /** None if the files could not even be parsed. */
  definitions?: Definition[];
}

function definitionsIn(register: Register): Definition[] {
  return register.declarations().flatMap(({ id, kind, slot: { file, key, value } }) => {
    // An id is a key, or the value of an `id`. Those that the loader makes up are written nowhere.
    const offset = [key, key + 1, value, value + 1].find((at) => file.text.startsWith(id, at));
    if (offset === undefined || !ID.test(id) || kind === "location") return [];
    const { line, column } = spotAt(file, offset);
    return [{ id, kind, file: file.name, line, column }];
  });
}

/** Compiles one game again and again, parsing only the files that have changed. */
export class Compiler {
  readonly findings: Findings = { parsed: new Map() };

  compile(source: Source): Compilation {
    const { findings } = this;
    const definitions = (): Definition[] | undefined => findings.register && definitionsIn(findings.register);
    findings.register = undefined;
    try {
      return { game: compile(folderFor(source), findings), problems: [], definitions: definitions() };
    } catch (error) {
      if (!(error instanceof BadGame)) throw error;
      return { problems: error.problems, definitions: definitions() };
    }
  }
}
