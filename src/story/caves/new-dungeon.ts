import { complaintFrom } from "../../core/complaint.ts";
import { hash } from "../../core/hash.ts";
import { capitalised } from "../../core/words.ts";
import { note, type Passage, refusal } from "../../language/passage.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import {
  faultIn,
  rangeOf,
  readSettings,
  SETTINGS,
  type Setting,
  type Settings,
  settingWords,
  withSetting,
} from "../../rules/caves/settings.ts";
import type { Story } from "../story.ts";

/** Wrapping is asked before interconnectivity, whose range depends on it. */
const ASKED = ["rows", "columns", "wrapping", "interconnectivity", "percentage", "difficulty"] as const;
const MEANINGS: Partial<Record<Setting, string>> = {
  wrapping: ", so that passages may cross the borders",
  interconnectivity: ", the number of extra passages",
  percentage: " of places with treasure and arrows",
};
/** Marks answers given one at a time, and stands for an empty one. */
const ANSWERS = "?";

/** Begins a new dungeon with the settings given, or asks for them one at a time. */
export function newDungeon(story: Story, argument: string): Passage[] {
  const { seed, turn } = story.state;
  const delve = story.state.delve as Delve;
  const begin = (settings: Settings): Passage[] =>
    story.begin({ seed: hash(`${seed} ${turn}`).toString(36), settings: settingWords(settings) });
  const [first = ANSWERS, ...answers] = argument.replace(/^(?:game|dungeon)\b/i, "").match(/\S+/g) ?? [];
  if (first !== ANSWERS) return begin(readSettings(delve.settings, [first, ...answers]));

  let { settings } = delve;
  const accepted: string[] = [];
  for (const name of ASKED) {
    const typed = answers[accepted.length];
    // What Enter keeps must be allowed, even when the grid has just shrunk.
    if (name === "interconnectivity")
      settings = { ...settings, [name]: Math.min(settings[name], rangeOf(name, settings)[1]) };
    let next = settings;
    const unread =
      typed === undefined || typed === ANSWERS ? "" : complaintFrom(() => (next = withSetting(settings, name, typed)));
    const fault = typed === undefined ? undefined : unread || faultIn(name, next);
    if (typed !== undefined && fault === undefined) {
      settings = next;
      accepted.push(typed);
      continue;
    }
    story.conversation.question = { before: ["new", ANSWERS, ...accepted], after: [], expects: "setting" };
    const range = name === "wrapping" ? "y or n" : rangeOf(name, settings).join(" to ");
    const kept = settingWords(settings)[SETTINGS.indexOf(name)];
    const asking = note(`${capitalised(name)}${MEANINGS[name] ?? ""}? (${range}; Enter keeps ${kept})`);
    if (fault) return [refusal(`${capitalised(fault)}.`), asking];
    return accepted.length === 0
      ? [note("Six settings make a dungeon. Type `cancel` to keep this one."), asking]
      : [asking];
  }
  return begin(settings);
}
