import * as z from "zod/mini";
import { Complaint } from "../core/complaint.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, printable } from "../core/words.ts";
import type { Game } from "../engine/game.ts";
import { commandRecord, recordState, restoreState, stateRecord, statusRecord } from "../engine/record.ts";
import type { State, Status } from "../engine/state.ts";
import { view } from "../engine/view.ts";
import type { Conversation } from "../language/reading.ts";
import { History, replay } from "./history.ts";

const VERSION = 1;
/** A save keeps this many moves for `undo` and `rewind`, so its size does not grow with the play. */
const MOVES_KEPT = 100;

/** All that a save holds. */
export interface Moment {
  state: State;
  history: History;
  conversation: Conversation;
}

/** What a list of saves shows. */
export interface Label {
  game: string;
  summary: string;
  status: Status;
}

const label = () =>
  z.object({
    questwright: z.int(),
    game: z.string(),
    summary: z.string(),
    state: z.object({ status: statusRecord() }),
  });

function saveRecord(game: Game) {
  const state = stateRecord(game);
  const word = z.optional(z.string());
  const words = z.array(z.string());
  const question = z.object({
    before: words,
    after: words,
    expects: z.enum(["thing", "word", "direction", "yes", "setting"]),
    options: z.optional(words),
  });
  const slip = z.object({ words, at: z.int() });
  return z.object({
    state,
    conversation: z.object({
      it: word,
      him: word,
      them: z.optional(words),
      last: z.optional(words),
      slip: z.optional(slip),
      question: z.optional(question),
    }),
    past: state,
    moves: z.array(z.object({ typed: z.string(), commands: z.array(commandRecord()) })),
  });
}

export function writeSave(game: Game, { state, history, conversation }: Moment): string {
  const { from, moves } = history.tail(MOVES_KEPT);
  const { room, hero } = view(game, state);
  const summary = `${hero ? `${hero.name}, level ${hero.level}, ` : ""}${room.name}, ${counted(state.turn, "turn")}`;
  const fields = { questwright: VERSION, game: game.id, summary, state: recordState(state), conversation };
  const lines = Object.entries({ ...fields, past: recordState(from) }).map(
    ([key, v]) => `"${key}": ${JSON.stringify(v)}`,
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
function fitted<T>(record: z.ZodMiniType<T>, json: unknown): T {
  const { data, error } = z.safeParse(record, json, { reportInput: true });
  if (error === undefined) return data;
  const { path, input } = error.issues[0] as z.core.$ZodIssue;
  const shown = input instanceof Object ? "" : printable(JSON.stringify(input) ?? "").slice(0, 40);
  const fault = input === undefined ? "is missing" : shown ? `cannot be ${shown}` : "has the wrong shape";
  throw new Complaint(`it is damaged (${path.join(".")} ${fault})`);
}

function labelIn(json: unknown): Label {
  const version = (json as { questwright?: unknown } | null)?.questwright;
  if (version === undefined) throw new Complaint("it is not a Questwright save");
  if (typeof version === "number" && version > VERSION) throw new Complaint("it needs a newer Questwright");
  const { game, summary, state } = fitted(label(), json);
  return { game, summary, status: state.status };
}

/** Like `readSave`, this complains with a reason that follows "because". */
export const readLabel = (text: string): Label => labelIn(parse(text));

export function readSave(game: Game, text: string): Moment {
  const json = parse(text);
  const owner = labelIn(json).game;
  if (owner !== game.id) throw new Complaint(`it belongs to another game, "${owner}"`);
  const data = fitted(saveRecord(game), json);
  const state = restoreState(game, data.state);
  return { state, conversation: data.conversation, history: historyIn(game, data, state) ?? new History(game, state) };
}

/** The saved moves, unless the game has changed so that they no longer lead to the saved state. */
function historyIn(
  game: Game,
  { past, moves }: z.infer<ReturnType<typeof saveRecord>>,
  now: State,
): History | undefined {
  try {
    let state = restoreState(game, past);
    const history = new History(game, state);
    for (const move of moves) {
      state = replay(game, state, move);
      history.add(move, state);
    }
    // Reading puts each record's keys in one order.
    const record = stateRecord(game);
    const [replayed, saved] = [state, now].map((each) => JSON.stringify(fitted(record, recordState(each))));
    return replayed === saved ? history : undefined;
  } catch {
    return undefined;
  }
}
