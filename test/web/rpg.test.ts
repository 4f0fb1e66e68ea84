import { beforeAll, describe, expect, test } from "vitest";
import { utterancesIn, view } from "../../src/engine/view.ts";
import { menuFor } from "../../src/language/rpg/menu.ts";
import { Story, step, writeSave } from "../../src/library/play.ts";
import { load } from "../../src/loader/files.ts";
import { History } from "../../src/story/history.ts";
import { exported, lastReply, loadSave, PHONE, type, useBrowser, violations } from "../support/browser.ts";
import { campaignOf } from "../support/screens.ts";

const open = useBrowser();
const choice = (page, key) => page.locator(`.choice[aria-keyshortcuts="${key}"]`);
const essence = ({ verb, things, direction, word }, inBattle) =>
  [verb, things, direction, (inBattle && verb !== "stance") || word].join("|");

describe.each(["dragon", "marches", "eldgard"])("%s", (name) => {
  const game = load(`games/${name}`);
  let [late, ending] = [];
  beforeAll(() => {
    const { commands, states } = campaignOf(game);
    expect(states.at(-1).status).toBe("won");
    const lastFight = states.findLastIndex((state, i) => !state.battle && states[i + 1]?.battle);
    [late, ending] = [states[lastFight], commands.slice(lastFight)];
  });

  test.each(["keys", "clicks"])("is won by %s, from before its last fight", async (means) => {
    const page = await open(exported(name), means === "clicks" ? PHONE : {});
    await loadSave(page, writeSave(game, { state: late, history: new History(game, late), conversation: {} }));
    let state = late;
    const pick = async (command) => {
      const inBattle = state.battle !== undefined;
      const entry = menuFor(game, state).entries.find(
        (each) => each.command && essence(each.command, inBattle) === essence(command, inBattle),
      );
      expect(entry, JSON.stringify(command)).toBeDefined();
      if (means === "clicks") await choice(page, entry.key).click();
      else await page.keyboard.type(entry.key);
      if (means === "keys" && (await page.getByText("another digit").count())) await page.keyboard.press("Enter");
      state = step(game, state, entry.command).state;
    };
    for (const [i, command] of ending.entries()) {
      const isAimed = () =>
        !state.battle?.fighters[command.word]?.isFoe || view(game, state).battle.target === +command.word;
      for (let left = 4; left > 0 && !isAimed(); left--) await pick({ verb: "target", things: [] });
      while (!command.rules && state.hero.screens.length > 0) await pick({ verb: "back", things: [] });
      // A bot walks away from a conversation, which in the page has to be left first.
      const leave = utterancesIn(game, state).find(({ key }) => key === "b");
      if (leave) {
        await (means === "clicks" ? page.locator(".talk .choice").last().click() : page.keyboard.type("b"));
        state = step(game, state, leave.action).state;
      }
      await pick(command);
      if (i === 1 && means === "clicks") expect(await violations(page)).toEqual([]);
    }
    expect(await lastReply(page)).toMatch(/you have won/i);
  });
});

test("a hero is made, and each of their pages opens from its key", async () => {
  const page = await open(exported("dragon", "?seed=1"));
  const twin = new Story(load("games/dragon"), { seed: "1" });
  await type(page, "<b>Zoë</b>");
  twin.enter("<b>Zoë</b>");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("3");
  expect(await page.getByLabel("Panels").textContent()).toMatch(/<b>Zoë<\/b>.*Wizard/);
  twin.enter("3");
  while (!twin.state.hero.victories || twin.state.battle) {
    await page.keyboard.press("1");
    twin.enter("1");
  }
  for (const [key, title] of Object.entries({ c: "Vigour", j: "Journal", v: "Bestiary" })) {
    await page.keyboard.press(key);
    expect(await page.getByRole("dialog").textContent()).toContain(title);
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
  }
  const told = await lastReply(page);
  await type(page, "j");
  expect([await page.getByRole("dialog").textContent(), await lastReply(page)]).toEqual([
    expect.stringContaining("Journal"),
    told,
  ]);
  await page.keyboard.press("Escape");
  await page.getByLabel("Command").blur();
  await page.keyboard.press("i");
  expect(await page.getByLabel("Choices").textContent()).toContain("Inventory");
});
