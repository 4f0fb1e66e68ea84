import * as v from "valibot";
import { Complaint } from "../../core/complaint.ts";
import { LIMITS } from "../../core/limits.ts";
import { integer } from "../../core/record.ts";
import type { IfMissing } from "../../core/renaming.ts";
import { lookUp } from "../../core/table.ts";
import { counted, printable } from "../../core/words.ts";
import type { Game } from "../../engine/game.ts";
import { commandRecord, recordState, restoreState, stateRecord, statusRecord } from "../../engine/record.ts";
import type { State, Status } from "../../engine/state.ts";
import { view } from "../../engine/view.ts";
import type { Conversation } from "../../language/reading.ts";
import { isBookkeeping } from "../../rules/world/facts.ts";
import { History, replay } from "../history.ts";

const VERSION = 1;
/** A save keeps this many moves for `undo` and `rewind`, so its size does not grow with the play. */
const MOVES_KEPT = 100;

/** All that a save holds. */
export interface Moment {
  state: State;
  history: History;
  conversation: Conversation;
  /** For a save that was read: whether the game has been edited since. Saves that do not say are "perhaps". */
  isStale?: boolean | "perhaps";
  /** For a save that was read: its fight has changed, and begins again. */
  isRestarted?: boolean;
}

/** What a list of saves needs. */
export interface Label {
  game: string;
  ifid?: string;
  edition?: string;
  summary: string;
  score?: string;
  status: Status;
  /** The player chose its name, though it looks like an autosave's. */
  isNamed?: boolean;
}

const label = () =>
  v.object({
    questwright: integer(),
    game: v.string(),
    ifid: v.optional(v.string()),
    edition: v.optional(v.string()),
    summary: v.string(),
    score: v.optional(v.string()),
    isNamed: v.optional(v.boolean()),
    state: v.object({ status: statusRecord() }),
  });

function saveRecord(game: Game) {
  const state = stateRecord(game);
  const word = v.optional(v.string());
  const words = v.array(v.string());
  const question = v.object({
    before: words,
    after: words,
    expects: v.picklist(["thing", "word", "direction", "yes", "setting"]),
    options: v.optional(words),
  });
  const slip = v.object({ words, at: integer() });
  return v.object({
    state,
    conversation: v.object({
      it: word,
      second: word,
      him: word,
      her: word,
      reworded: v.optional(integer()),
      them: v.optional(words),
      last: v.optional(words),
      slip: v.optional(slip),
      question: v.optional(question),
    }),
    past: state,
    moves: v.array(v.object({ typed: v.string(), commands: v.array(commandRecord()) })),
  });
}

export function writeSave(game: Game, { state, history, conversation }: Moment, isNamed = false): string {
  const { from, moves } = history.tail(MOVES_KEPT);
  const { room, hero, score, maxScore } = view(game, state);
  const fields = {
    questwright: VERSION,
    game: game.id,
    ifid: game.ifid,
    summary: `${hero ? `${hero.name}, level ${hero.level}, ` : ""}${room.name}, ${counted(state.turn, "turn")}`,
    score: maxScore > 0 ? `${score} of ${counted(maxScore, "point")}` : undefined,
    edition: game.edition,
    isNamed: isNamed || undefined,
    state: recordState(state),
    conversation,
    past: recordState(from),
  };
  const lines = Object.entries(fields).flatMap(([key, field]) =>
    field === undefined ? [] : `"${key}": ${JSON.stringify(field)}`,
  );
  const played = moves.map((move) => `\n    ${JSON.stringify(move)}`);
  return `{\n  ${lines.join(",\n  ")},\n  "moves": [${played}\n  ]\n}\n`;
}

function parse(text: string): unknown {
  if (text.length > LIMITS.saveBytes) throw new Complaint("it is over the limit of 10 MB");
  try {
    return JSON.parse(text);
  } catch (error) {
    const lineAt = (_: string, position: string): string => `on line ${text.slice(0, +position).split("\n").length}`;
    const cause = (error as Error).message.replace(/\s+/g, " ").replace(/at position (\d+).*/, lineAt);
    throw new Complaint(`it is damaged (${text.trim() === "" ? "the file is empty" : printable(cause)})`);
  }
}

/** Complains of the first value that does not fit the record. */
function fitted<T>(record: v.GenericSchema<unknown, T>, json: unknown): T {
  const { output, issues } = v.safeParse(record, json, { abortEarly: true });
  if (issues === undefined) return output as T;
  const { input } = issues[0];
  const shown = input instanceof Object ? "" : printable(JSON.stringify(input) ?? "").slice(0, 40);
  const wrong = shown ? `cannot be ${shown}` : "has the wrong shape";
  const fault = input === undefined ? "is missing" : wrong;
  throw new Complaint(`it is damaged (${v.getDotPath(issues[0])} ${fault})`);
}

function labelIn(json: unknown): Label {
  const version = (json as { questwright?: unknown } | null)?.questwright;
  if (version === undefined) throw new Complaint("it is not a Questwright save");
  if (typeof version === "number" && version > VERSION) throw new Complaint("it needs a newer Questwright");
  const { state, ...rest } = fitted(label(), json);
  return { ...rest, status: state.status };
}

/** Like `readSave`, this complains with a reason that follows "because". */
export const readLabel = (text: string): Label => labelIn(parse(text));

/** A save's state, as text that is the same for two saves of one moment. */
export const stateIn = (text: string): string =>
  JSON.stringify((parse(text) as { state?: unknown }).state, (_, part) =>
    part?.constructor === Object ? Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)) : part,
  );

/** Opens a save whole, or complains with a reason that follows "because". */
export const readSave = (game: Game, text: string): Moment => openSave(game, text, "refuse");

/** For an author at work: opens a save without whatever the game no longer has. */
export const salvageSave = (game: Game, text: string): Moment => openSave(game, text, "retire");

function openSave(game: Game, text: string, ifMissing: IfMissing): Moment {
  const json = parse(text);
  const { game: owner, ifid, edition } = labelIn(json);
  if (owner !== game.id) throw new Complaint(`it belongs to another game, "${owner}"`);
  if (ifid && game.ifid && ifid !== game.ifid) throw new Complaint(`it belongs to another game, whose IFID is ${ifid}`);
  const data = fitted(saveRecord(game), json);
  let isRestarted = false;
  const state = restoreState(game, data.state, ifMissing, () => {
    isRestarted = true;
  });
  const history = historyIn(game, data, state) ?? new History(game, state);
  const isStale = edition === undefined ? "perhaps" : edition !== game.edition;
  return { state, conversation: data.conversation, history, isStale, isRestarted };
}

/** The saved moves, unless the game has changed so that they no longer lead to the saved state. */
function historyIn(
  game: Game,
  { past, moves }: v.InferOutput<ReturnType<typeof saveRecord>>,
  now: State,
): History | undefined {
  try {
    let state = restoreState(game, past, "refuse");
    const history = new History(game, state);
    for (const move of moves) {
      state = replay(game, state, move);
      history.add(move, state);
    }
    // A later edition of the game may keep books on more, such as how far its varying text has got.
    const isSaved = ([name]: [string, unknown]): boolean =>
      !isBookkeeping(name) || [state, now].every(({ world }) => lookUp(world.facts, name) !== undefined);
    const record = stateRecord(game);
    // Reading puts each record's keys in one order. A fight keeps a second list of facts, from before it.
    const [replayed, saved] = [state, now].map((each) =>
      JSON.stringify(fitted(record, recordState(each)), (key, part) => (key === "facts" ? part.filter(isSaved) : part)),
    );
    return replayed === saved ? history : undefined;
  } catch {
    return undefined;
  }
}
