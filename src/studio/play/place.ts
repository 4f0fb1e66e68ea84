import { complaintFrom } from "../../core/complaint.ts";
import { Dice, streamOf } from "../../core/random.ts";
import { caveOf, type Game, soleCave } from "../../engine/game.ts";
import { isUnplayed, type State } from "../../engine/state.ts";
import { beginDelve } from "../../rules/caves/delve.ts";
import { History } from "../../story/history.ts";
import { type Moment, readSave, salvageSave, writeSave } from "../../story/saves/format.ts";
import { Story } from "../../story/story.ts";

/** Where an author has got to, as plain JSON that outlasts an edit or a reload. */
export interface Place {
  seed: string;
  turn: number;
  /** None before the first move. */
  save?: string;
  /** What has been typed since the start. It outlives the history, which an edit may end. */
  typed: string[];
  /** How the cave that the author is in was to be dug. */
  design?: string;
}

function designOf(game: Game, { delve }: State): string | undefined {
  const cave = delve && caveOf(game, delve.cave);
  return cave && JSON.stringify([cave.settings, cave.arrows, cave.monster.hits, cave.gems.map(({ name }) => name)]);
}

/** `earlier` is what was typed before the story's history begins. */
export function placeOf(story: Story, earlier: string[]): Place {
  const { game, state, history } = story;
  // The author may change the title or the IFID, and it is still their game.
  const save = isUnplayed(state) ? undefined : writeSave({ ...game, id: "", ifid: undefined }, story);
  const typed = [...earlier, ...history.moves.map((move) => move.typed)];
  return { seed: state.seed, turn: state.turn, save, typed, design: designOf(game, state) };
}

/** The same place in a new version of the game, and a word on how it was found. */
export function carriedOver(game: Game, place: Place): { moment: Moment; told: string } {
  const { seed, save, typed, turn, design } = place;
  const story = new Story(game, { seed });
  if (save === undefined) return { moment: story, told: "" };
  const own = save.replace('"game": ""', () => `"game": ${JSON.stringify(game.id)}`);
  let moment: Moment = story;
  const fault = complaintFrom(() => (moment = { ...readSave(game, own), isStale: false }));
  if (fault === "" && designOf(game, moment.state) === design) return { moment, told: "Updated." };
  if (fault === "")
    return { moment: soleCave(game) ? story : dugAgain(game, moment), told: "Updated. The cave has been dug again." };

  for (const line of typed) story.enter(line);
  const replayed = { moment: story, told: `Updated. Your moves were played again, because ${fault}.` };
  if (story.state.turn === turn || complaintFrom(() => (moment = salvageSave(game, own)))) return replayed;
  return { moment: { ...moment, isStale: false }, told: `Updated, as far as could be: ${fault}.` };
}

function dugAgain(game: Game, { state, conversation }: Moment): Moment {
  const cave = state.delve && caveOf(game, state.delve.cave);
  const dice = new Dice(streamOf(state.seed, "dungeon"));
  const dug = { ...state, delve: cave && beginDelve(cave, cave.settings, dice, state.delve?.errand) };
  return { state: dug, history: new History(game, dug), conversation };
}
