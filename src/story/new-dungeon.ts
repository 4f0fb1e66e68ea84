import { Complaint } from "../core/complaint.ts";
import { hash } from "../core/hash.ts";
import { capitalised } from "../core/words.ts";
import { note, type Passage, refusal } from "../language/passage.ts";
import {
  faultIn,
  rangeOf,
  readSettings,
  SETTINGS,
  type Settings,
  settingWords,
  withSetting,
} from "../rules/caves/settings.ts";
import type { Story } from "./story.ts";

/** Wrapping is asked before interconnectivity, whose range depends on it. */
const ASKED = ["rows", "columns", "wrapping", "interconnectivity", "percentage", "difficulty"] as const;
/** Marks answers given one at a time, and stands for an empty one. */
const ANSWERS = "?";

/** Begins a new dungeon with the settings given, or asks for them one at a time. */
export function newDungeon(story: Story, argument: string): Passage[] {
  const { delve, seed, turn } = story.state;
  if (delve === undefined || delve.errand !== undefined)
    throw new Complaint("only a game that is one dungeon has new ones; `restart` begins this one again");
  const begin = (settings: Settings): Passage[] =>
    story.begin({ seed: hash(`${seed} ${turn}`).toString(36), settings: settingWords(settings) });
  const [first = ANSWERS, ...answers] = argument.match(/\S+/g) ?? [];
  if (first !== ANSWERS) return begin(readSettings(delve.settings, [first, ...answers]));
  if (answers.length === SETTINGS.length && story.conversation.question?.before.length === 2)
    return begin(readSettings(delve.settings, answers));

  let { settings } = delve;
  const accepted: string[] = [];
  for (const name of ASKED) {
    const typed = answers[accepted.length];
    const fault =
      typed === undefined
        ? undefined
        : complaintOf(() => (typed === ANSWERS ? settings : withSetting(settings, name, typed)), name);
    if (typeof fault === "object") {
      settings = fault;
      accepted.push(typed as string);
      continue;
    }
    story.conversation.question = { before: ["new", ANSWERS, ...accepted], after: [], expects: "setting" };
    const range = name === "wrapping" ? "y or n" : rangeOf(name, settings).join(" to ");
    const asking = note(
      `${capitalised(name)}? (${range}; Enter keeps ${settingWords(settings)[SETTINGS.indexOf(name)]})`,
    );
    return fault ? [refusal(`${capitalised(fault)}.`), asking] : [asking];
  }
  return begin(settings);
}

/** The settings, or what is wrong with the one named. */
function complaintOf(attempt: () => Settings, name: (typeof ASKED)[number]): Settings | string {
  try {
    const settings = attempt();
    return faultIn(name, settings) ?? settings;
  } catch (error) {
    if (error instanceof Complaint) return error.message;
    throw error;
  }
}
