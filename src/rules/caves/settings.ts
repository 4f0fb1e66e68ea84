import { Complaint, complaintFrom } from "../../core/complaint.ts";
import { LIMITS } from "../../core/limits.ts";
import { didYouMean } from "../../core/spelling.ts";
import { listed } from "../../core/words.ts";

export interface Settings {
  rows: number;
  columns: number;
  interconnectivity: number;
  percentage: number;
  difficulty: number;
  wrapping: boolean;
}

/** In the order that they are given on the command line. */
export const SETTINGS = ["rows", "columns", "interconnectivity", "percentage", "difficulty", "wrapping"] as const;

export type Setting = (typeof SETTINGS)[number];

export function rangeOf(name: Exclude<Setting, "wrapping">, { rows, columns, wrapping }: Settings): [number, number] {
  if (name === "interconnectivity") return [0, wrapping ? rows * columns + 1 : (rows - 1) * (columns - 1)];
  if (name === "percentage") return [0, 100];
  return name === "difficulty" ? [1, 3] : [7, LIMITS.dungeonSide];
}

/** What is wrong with one of the settings, if anything, as a sentence. */
export function faultIn(name: Setting, settings: Settings): string | undefined {
  if (name === "wrapping") return undefined;
  const [least, most] = rangeOf(name, settings);
  const { rows, columns, wrapping, [name]: value } = settings;
  const grid =
    name === "interconnectivity" ? ` for ${rows} × ${columns} ${wrapping ? "with" : "without"} wrapping` : "";
  return Number.isInteger(value) && value >= least && value <= most
    ? undefined
    : `${name} must be a whole number from ${least} to ${most}${grid}`;
}

/** One setting as it was typed, on top of the others. Its range is not checked. */
export function withSetting(settings: Settings, name: Setting, typed: string): Settings {
  if (name !== "wrapping") return { ...settings, [name]: /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN };
  if (!/^(?:y|yes|n|no)$/i.test(typed.trim())) throw new Complaint("wrapping must be y, yes, n or no");
  return { ...settings, wrapping: /y/i.test(typed) };
}

/** Reads values in order, or as `name=value`. It complains of each bad one, with its range. */
export function readSettings(defaults: Settings, typed: string[]): Settings {
  let settings = defaults;
  let position = 0;
  let unread = "";
  for (const each of typed) {
    const [, given, value = each] = /^([^=]*)=(.*)$/s.exec(each) ?? [];
    const name = given === undefined ? SETTINGS[position++] : SETTINGS.find((known) => known === given.toLowerCase());
    if (name === undefined) {
      const fault =
        given === undefined
          ? "that is too many settings."
          : `there is no setting "${given}".${didYouMean(given, SETTINGS)}`;
      throw new Complaint(`${fault} They are ${listed([...SETTINGS])}`);
    }
    unread = complaintFrom(() => (settings = withSetting(settings, name, value))) || unread;
  }
  // The range of interconnectivity cannot be told without the size and the wrapping.
  const sized = !faultIn("rows", settings) && !faultIn("columns", settings) && !unread;
  const faults = SETTINGS.flatMap((name) => ((sized || name !== "interconnectivity") && faultIn(name, settings)) || []);
  if (unread) faults.push(unread);
  if (faults.length > 0) throw new Complaint(faults.join(", and "));
  return settings;
}

export const settingWords = (settings: Settings): string[] =>
  SETTINGS.map((name) => String({ ...settings, wrapping: settings.wrapping ? "y" : "n" }[name]));
