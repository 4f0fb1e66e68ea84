import { load, loadText, moves, Story, start, step } from "../dist/index.js";
import { CLI, file, insist, medians, micros, ms, rate, run, times } from "./measure.js";
import { corridor, PACING } from "./worlds.js";

function timed(job) {
  const began = performance.now();
  job();
  return { seconds: (performance.now() - began) / 1000 };
}

function typing(story, lines, count) {
  return timed(() => {
    for (let i = 0; i < count; i++) {
      story.enter(lines[i % lines.length]);
      story.prompt();
    }
  });
}

export function* scale() {
  const [large, small] = [2000, 12].map((rooms) => new Story(loadText(corridor(rooms))));
  const [wide, narrow] = medians(
    [large, small].map((story) => () => typing(story, PACING, 6000)),
    7,
  );
  insist(large.state.turn > 30_000 && large.state.turn === small.state.turn, "the corridor was not paced");
  yield ["A turn among 2,000 rooms", micros(wide / 6000), `12 rooms ${micros(narrow / 6000)}`, times(wide / narrow)];

  const sources = [4000, 400].map(corridor);
  const [long, short] = medians(
    sources.map((source) => () => timed(() => loadText(source))),
    3,
  );
  yield ["Loading 4,000 rooms", ms(long), `400 rooms ${ms(short)}`, times(long / short)];
}

export function* caves() {
  const vast = ["100", "100", "500", "20", "1", "n"];
  const [ready] = medians([() => run([...CLI, "play", "otyugh", ...vast])], 5);
  yield ["First prompt of a 100×100 dungeon", ms(ready)];

  const game = load("otyugh");
  const jobs = [vast, []].map((settings) => {
    const story = new Story(game, { seed: "5", settings });
    const there = moves(game, story.state).find(
      (move) => move.direction && step(game, story.state, move).state.status === "playing",
    );
    const back = { north: "south", south: "north", east: "west", west: "east" }[there.direction];
    return () => {
      const result = typing(story, [there.direction, back], 5000);
      insist(story.state.status === "playing", "the caver was eaten");
      return result;
    };
  });
  const [large, small] = medians(jobs, 7);
  yield ["A turn in it", micros(large / 5000), `7×7 ${micros(small / 5000)}`, times(large / small)];
}

export function* battles() {
  const transcript = file("win.txt", "");
  run([...CLI, "simulate", "dragon", "--runs", "3", "--bots", "skilled", "--transcript", transcript]);
  const [head, ...exchanges] = run(["cat", transcript]).output.split("\n> ");
  const game = load("dragon");
  const seed = /seed: (.*)/.exec(head)[1];
  const story = new Story(game, { seed });
  for (const exchange of exchanges) story.enter(exchange.split("\n")[0]);
  insist(story.state.status === "won", "the transcript did not win");

  const rounds = [];
  let state = start(game, { seed });
  for (const command of story.history.moves.flatMap(({ commands }) => commands)) {
    const next = step(game, state, command).state;
    if (state.battle && next.turn > state.turn) rounds.push([state, command]);
    state = next;
  }
  const fight = () => {
    for (let i = 0; i < 100; i++) for (const [before, command] of rounds) step(game, before, command);
  };
  yield ["Battle rounds of a won dragon, through step", rate(100 * rounds.length, medians([() => timed(fight)], 7)[0])];

  const { seconds, output } = run([...CLI, "simulate", "dragon", "--runs", "1000", "--json"]);
  const wins = JSON.parse(output).builds.map(({ build, bot, wins }) => `${build} ${bot} ${wins}`);
  yield ["simulate dragon --runs 1000", `${seconds.toFixed(1)} s`, `wins: ${wins.join(", ")}`];
}
