import { sourceOf } from "../cli/games.ts";
import type { Game } from "../engine/game.ts";
import { load as loadPath } from "../loader/files.ts";
import { folderOf } from "../loader/folder.ts";
import { compile } from "../loader/load.ts";

export type { SimulateOptions, Simulation } from "../assist/simulation/schedule.ts";
export { simulate } from "../assist/simulation/simulate.ts";
export { check } from "../check/check.ts";
export type { CheckOptions, DeadEnd, Ending, Report } from "../check/report.ts";
export * from "./play.ts";

/** Compiles a bundled game, a folder with a `game.yaml`, or one file. Its faults are thrown as one `Complaint`. */
export const load = (name: string): Game => loadPath(sourceOf(name));

/** Compiles a game from the text of its main file, and of any that it includes. */
export const loadText = (yaml: string, included: Record<string, string | Uint8Array> = {}): Game =>
  compile(folderOf({ ...included, "game.yaml": yaml }));
