import { shadowed } from "../assist/hints/transcripts.ts";
import { type Finding, finding, theRoom } from "../assist/wording.ts";
import type { Game } from "../engine/game.ts";
import { adventurerIn } from "../engine/view.ts";
import { Parser } from "../language/parser.ts";
import { MILLION } from "../prover/budget.ts";
import { ROOM, type State } from "../prover/model/formula.ts";
import type { Step } from "../prover/model/machine.ts";
import { Outcome } from "../prover/model/program.ts";
import { planNearby } from "../prover/search/nearby.ts";
import type { Oracle } from "../prover/search/oracle.ts";
import { Story } from "../story/story.ts";

const EFFORT = { bridge: MILLION, finish: 4 * MILLION };
const MOST_REPAIRS = 8;
const MOST_TRANSCRIPTS = 2;

/** A way to make a line that is now refused work again, as commands to type first. */
function bridge(story: Story, oracle: Oracle, from: State, line: string): Step[] | undefined {
  const { reading } = new Parser(story.game, story.state, {}).parse(line);
  const [wanted] = reading.kind === "commands" ? reading.commands : [];
  const { model, machine, relaxation, planner } = oracle;
  const room = from[ROOM];
  const isLike = (move: number): boolean => {
    const { verb, things, direction } = model.moves[move]?.command ?? {};
    return verb === wanted?.verb && `${things}` === `${wanted?.things}` && direction === wanted?.direction;
  };
  const moves = [...model.moves.keys()].filter(isLike);
  const works = (state: State): boolean =>
    state[ROOM] === room && moves.some((move) => machine.after(state, { move, picks: [] }) !== Outcome.Refused);
  if (moves.length === 0 || works(from)) return undefined;
  const isMet = (state: State, outcome: Outcome): boolean => outcome === Outcome.Done && works(state.slice());
  return (
    planNearby(machine, from, (state) => works(state.slice()), new Set(), 300) ??
    planner.plan(from, { estimate: (state) => relaxation.estimate(state), isMet }, EFFORT.bridge)
  );
}

/** A win made from a transcript that no longer wins: its refused lines are bridged, and whatever is missing at its end is planned. */
export function repairedWin(game: Game, oracle: Oracle): Step[] | undefined {
  for (const recorded of game.transcripts?.slice(0, MOST_TRANSCRIPTS) ?? []) {
    let left = MOST_REPAIRS;
    const { isWon, steps, states } = shadowed(game, oracle, recorded, (story, state, line) => {
      const detour = left > 0 ? bridge(story, oracle, state, line) : undefined;
      left -= Number(detour !== undefined);
      return detour;
    });
    const alive = states.findLastIndex((state) => oracle.relaxation.explore(state));
    const rest = isWon || alive < 0 ? undefined : oracle.winFrom(states[alive] as State, EFFORT.finish);
    if (isWon || rest) return rest ? [...steps.slice(0, alive), ...rest] : steps;
  }
  return undefined;
}

/** For a game in which no win was found, where its first transcript goes wrong. */
export function brokenTranscript(game: Game): Finding[] {
  const { seed, commands = [] } = (game.campaign ? undefined : game.transcripts?.[0]) ?? {};
  const story = new Story(game, { seed });
  for (const [at, line] of commands.entries()) {
    const { atlas, room } = adventurerIn(game, story.state);
    const { events } = story.enter(line);
    if (events.some((event) => event.type === "refused" || "refusal" in event))
      return [
        finding(
          atlas.room(room).origin,
          `No transcript wins. The first to be refused is command ${at + 1}, \`${line}\`, in ${theRoom(atlas, room)}.`,
        ),
      ];
  }
  return [];
}
