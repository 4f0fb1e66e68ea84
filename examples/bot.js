// Wins an adventure by trying every move in every state, nearest first: node bot.js GAME
import { load, moves, Story, start, step } from "questwright";

const game = load(process.argv[2]);
const queue = [{ state: start(game, { seed: "1" }), route: [] }];
const seen = new Set();

for (const { state, route } of queue) {
  if (state.status === "won") {
    const story = new Story(game, { seed: "1" });
    for (const command of route) {
      const typed = story.phrase(command);
      story.enter(typed);
      console.log(`> ${typed}`);
    }
    break;
  }
  for (const command of moves(game, state)) {
    const next = step(game, state, command).state;
    const key = JSON.stringify(next.world);
    if (next.status === "won" || !seen.has(key)) queue.push({ state: next, route: [...route, command] });
    seen.add(key);
  }
}
