import { Complaint } from "../core/complaint.ts";
import { render } from "../core/text.ts";
import { counted, wordsOf } from "../core/words.ts";
import { heroCommand } from "../engine/command.ts";
import { caveOf, soleCave } from "../engine/game.ts";
import { adventurerIn } from "../engine/view.ts";
import { drawDelve } from "../language/caves/map.ts";
import { describeSettings } from "../language/caves/narrator.ts";
import { helpWithMetaCommands, helpWithPlay, helpWithVerbs } from "../language/help.ts";
import { lexiconOf } from "../language/lexicon.ts";
import { describeScore, describeSurroundings } from "../language/narrator.ts";
import { heading, helpLine, line, note, type Passage, paragraphs } from "../language/passage.ts";
import type { MetaCommand } from "../language/vocabulary.ts";
import { NUMBERS } from "../language/vocabulary.ts";
import { describeExits } from "../language/world/describing.ts";
import { drawRooms } from "../language/world/map.ts";
import { chartOf } from "../rules/world/chart.ts";
import { newDungeon } from "./caves/new-dungeon.ts";
import type { Move } from "./history.ts";
import { playMove } from "./playing.ts";
import { describeSave, listSaves, olderAutosaves } from "./saves/listing.ts";
import { savedAs } from "./saves/store.ts";
import { setupOf } from "./setup.ts";
import type { Host, Reply, Story } from "./story.ts";
import { Unready } from "./unready.ts";

/** Does what an order asks, or complains with a reason that follows "because". */
type Handler = (story: Story, argument: string, reply: Reply) => Passage[];

function provided<Part extends keyof Host>({ host }: Story, part: Part): NonNullable<Host[Part]> {
  const found = host[part];
  if (found === undefined) throw new Complaint("it is not offered here");
  return found;
}

function backTo(story: Story, count: number, told: string): Passage[] {
  story.state = story.history.cut(count);
  story.conversation.question = undefined;
  return [note(told), ...describeSurroundings(story.game, story.state)];
}

export const restoredFrom = ({ game, state }: Story, name: string): Passage[] => [
  note(`Restored “${name}”.`),
  ...describeSurroundings(game, state),
];

const HANDLERS: Record<MetaCommand, Handler> = {
  help: ({ game, state }, subject) =>
    /^verbs?$/i.test(subject) && !state.delve
      ? helpWithVerbs(game)
      : [...helpWithPlay(game, state), ...helpWithMetaCommands(game)],
  goal: (story) =>
    paragraphs(
      story.state.status === "won"
        ? "There is nothing left to do: you have won."
        : story.view().goal || "That is for you to find out.",
    ),
  exits: (story) => [describeExits(story.view().room.exits)],
  score: ({ game, state }) => describeScore(game, state),

  new(story, settings) {
    if (!soleCave(story.game))
      throw new Complaint("only a game that is one dungeon has new ones; `restart` begins this one again");
    return newDungeon(story, settings);
  },

  map(story, _, reply) {
    const { game, state } = story;
    const { delve, status } = state;
    if (delve) return drawDelve(caveOf(game, delve.cave), delve, status !== "playing");
    const adventurer = adventurerIn(game, state);
    if (!state.hero || !adventurer.atlas.room(adventurer.room).hasMenu)
      return drawRooms(chartOf(adventurer), adventurer.room);
    playMove(story, { commands: [heroCommand("show", [], "map")] }, "map", reply);
    // A shop or a bag that is open still has the keys, so it is shown again.
    if (state.hero.screens.length > 0) reply.before = undefined;
    return [];
  },

  settings(story, _, reply) {
    const { delve, hero, seed } = story.state;
    if (delve) return [describeSettings(delve, seed)];
    if (hero === undefined) return [note("This game has no settings.")];
    playMove(story, { commands: [heroCommand("open", [], "settings")] }, "settings", reply);
    return [];
  },

  hint(story, _, reply) {
    if (story.game.hints === false) throw new Complaint("this game has none");
    const { passages, suggestion } = provided(story, "adviser").hint(story);
    reply.suggestion = suggestion;
    return passages;
  },

  undo(story, argument) {
    const { moves } = story.history;
    const [number = ""] = wordsOf(argument);
    const count = Math.min(moves.length, Math.max(1, Number(number) || NUMBERS.indexOf(number)));
    if (!story.game.undo) throw new Complaint("this game does not allow it");
    if (count === 0) throw new Complaint("there is nothing to take back");
    const { typed } = moves.at(-count) as Move;
    return backTo(
      story,
      moves.length - count,
      count === 1 ? `Undone: ${typed}.` : `Undone: ${count} moves, back to before “${typed}”.`,
    );
  },

  about({ game, state }) {
    const { title, author, release, ifid, blurb, about } = game;
    const edition = [
      author && `by ${author}`,
      release && `Release ${release}`,
      ifid && `IFID ${ifid}`,
      "Made with Questwright",
    ];
    return [
      heading(title),
      line(edition.filter(Boolean).join(" · ")),
      ...paragraphs(blurb ?? ""),
      ...paragraphs(render(about, adventurerIn(game, state))),
    ];
  },

  verbose: () => [note("Rooms are always described in full, and points are always announced.")],

  rewind(story) {
    const { history } = story;
    const adviser = provided(story, "adviser");
    if (soleCave(story.game) || (story.game.campaign && story.state.status === "lost"))
      throw new Complaint("what is risked in this game is risked for good");
    const canWinAt = (count: number): boolean | undefined => adviser.canWin(history.stateAt(count));
    const canWin = adviser.canWin(story.state);
    const unsure = "I can't tell whether the game can still be won; `undo` goes back a move";
    if (canWin === undefined) throw new Complaint(unsure);
    if (canWin) return [note("There is no need: the game can still be won.")];
    let isSure = canWinAt(0);
    if (isSure === false) throw new Complaint("the game was lost before the earliest moment that it remembers");
    // A game that is lost stays lost, so the fatal move can be found by halving.
    let [winnable, lost] = [0, history.moves.length];
    while (lost - winnable > 1) {
      const middle = (winnable + lost) >> 1;
      const answer = canWinAt(middle);
      if (answer === false) lost = middle;
      else [winnable, isSure] = [middle, answer];
    }
    const distance = counted(history.moves.length - winnable, "move");
    const doubt = isSure ? "" : ` ${unsure}.`;
    return backTo(story, winnable, `Rewound ${distance}, to just before “${history.moves[winnable]?.typed}”.${doubt}`);
  },

  save(story, typed, reply) {
    const saved = provided(story, "saves").save(story, typed);
    reply.saves = [...(reply.saves ?? []), { name: saved.name, text: saved.text, isRestored: false }];
    return [note(savedAs(saved))];
  },

  restore(story, typed, reply) {
    // The save may be this playthrough's own autosave, so that is brought up to date first.
    story.host.autosave?.update(story);
    const { name, text, ...moment } = provided(story, "saves").restore(typed);
    story.turnTo(moment, { name, text });
    reply.saves = [...(reply.saves ?? []), { name, text, isRestored: true }];
    return restoredFrom(story, name);
  },

  saves(story, argument) {
    const { storage } = provided(story, "saves");
    const saves = listSaves(storage);
    const older = /^all$/i.test(argument) ? [] : olderAutosaves(storage, saves);
    const howMany = counted(older.length, "older autosave");
    if (/^tidy$/i.test(argument)) {
      for (const { name } of older) storage.remove(name);
      return [note(`Deleted ${howMany}.`)];
    }
    const lines = saves
      .filter((save) => !older.includes(save))
      .map((save) => helpLine(save.name, describeSave(save, story.host.autosave?.name)));
    if (older.length > 0)
      lines.push(note(`And ${howMany}: \`saves all\` lists them, and \`saves tidy\` deletes them.`));
    if (storage.folder) lines.push(note(`They are files in ${storage.folder}`));
    return saves.length === 0 ? [note("There are no saves yet.")] : [heading("Saves, newest first"), ...lines];
  },

  restart: (story) => story.begin(setupOf(story.state)),

  transcript: (story, name) => [note(provided(story, "transcribe")(name))],

  quit(_story, _, reply) {
    reply.quit = true;
    return [note("Goodbye.")];
  },
};

const FAILURES: Partial<Record<MetaCommand, string>> = {
  hint: "give a hint",
  new: "begin a new game",
  saves: "list the saves",
  transcript: "write a transcript",
};

/** Carries out an order, and says whether a chain of commands may go on. */
export function obey(story: Story, order: MetaCommand, argument: string, reply: Reply): boolean {
  try {
    const passages = HANDLERS[order](story, argument, reply);
    reply.passages.push(...passages);
    if (["undo", "rewind", "restore", "restart", "new"].includes(order) && story.state !== reply.before)
      reply.before = undefined;
    return !reply.quit;
  } catch (error) {
    if (error instanceof Unready) {
      reply.waiting = { rest: lexiconOf(story.game).wordingsOf("meta", order)[0] ?? order, ready: error.ready };
      return false;
    }
    if (!(error instanceof Complaint)) throw error;
    const attempt = `${FAILURES[order] ?? order}${argument && !["new", "saves", "undo"].includes(order) ? ` “${argument}”` : ""}`;
    reply.passages.push({ kind: "refusal", parts: [`I can't ${attempt}, because ${error.message}.`] });
    return false;
  }
}
