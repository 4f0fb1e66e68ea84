import { Guide } from "../../src/assist/hints/guide.ts";
import { buildsOf, playOnce } from "../../src/assist/simulation/run.ts";
import { derived } from "../../src/core/collections.ts";
import { start } from "../../src/engine/state.ts";
import { step } from "../../src/engine/step.ts";
import { menuFor } from "../../src/language/rpg/menu.ts";
import { History } from "../../src/story/history.ts";

/** Phones, a laptop and a monitor, and the last two at 200% zoom. */
export const SIZES = [
  [360, 560],
  [360, 640],
  [844, 390],
  [1366, 650],
  [1920, 1080],
  [683, 325],
  [960, 540],
];

/** The commands of a skilled bot's win, and the state before and after each. */
export const campaignOf = derived((game) => {
  const { commands } = playOnce(
    game,
    new Guide(game),
    { build: buildsOf(game)[0], bot: "skilled", seed: "1" },
    "commands",
  );
  const states = [start(game, { seed: "1" })];
  for (const command of commands) states.push(step(game, states.at(-1), command).state);
  return { commands, states };
});

/** The fullest fight, the longest menu and the ending of that win, ready to be saved. */
export const moments = derived((game) => {
  const { states } = campaignOf(game);
  const most = (measure) => {
    const state = states.reduce((best, each) => (measure(each) >= measure(best) ? each : best));
    return { state, history: new History(game, state), conversation: {} };
  };
  const entries = (state) => menuFor(game, state).entries.length;
  const crowd = ({ fighters }) =>
    fighters.reduce((total, { hp, auras }) => total + (hp > 0 ? 10 + auras.length : 0), 0);
  return {
    fight: most((state) => (state.battle ? 10 * crowd(state.battle) + entries(state) : 0)),
    menu: most((state) => (state.battle ? 0 : entries(state))),
    ending: most((state) => Number(state.status === "won")),
  };
});

/** Of the elements that match: how many there are, the heights of those that are wholly in view and uncovered, and how many begin in view. */
export const inView = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => {
    const isHit = (element, y) => {
      const { left, width } = element.getBoundingClientRect();
      const hit = document.elementFromPoint(left + width / 2, y);
      return element.contains(hit) || Boolean(hit?.matches(".face") && hit.parentElement.contains(element));
    };
    const begun = elements.filter((each) => isHit(each, each.getBoundingClientRect().top + 3));
    const whole = begun.filter((each) => isHit(each, each.getBoundingClientRect().bottom - 3));
    return {
      all: elements.length,
      begun: begun.length,
      whole: whole.map((each) => each.getBoundingClientRect().height),
    };
  });
