import { derived, entry } from "../../core/collections.ts";
import type { Game } from "../../engine/game.ts";
import type { State } from "../../engine/state.ts";
import { utterancesIn, view } from "../../engine/view.ts";
import type { BattleView, FighterView } from "../../rules/rpg/campaign/battle-view.ts";
import type { Campaign } from "../../rules/rpg/campaign/campaign.ts";
import type { HeroView } from "../../rules/rpg/campaign/view.ts";
import { heading, line, type Part, type Passage, toned, wordsIn } from "../passage.ts";
import { compactMenu, rowsOf, SCREEN } from "./compact-menu.ts";
import type { Entry, Menu } from "./entries.ts";
import { menuFor } from "./menu.ts";
import { isToldAlready } from "./refusals.ts";
import { auraTag, describePreview, dotted, goldAmount, healthBar, manaBar } from "./wording.ts";

/** What a terminal shows before it asks for the next command. */
interface Prompt {
  status: Passage[];
  menu: Passage[];
}

const gap = (width: number, text: string): string => " ".repeat(Math.max(2, width + 2 - text.length));

export function describeIntent(
  campaign: Campaign,
  { intent, isStunned, isFoe, tell, onDeath }: FighterView,
  { fighters }: BattleView,
): Part[] {
  const habits = [
    tell !== undefined && [toned("gold", tell.replace(/\.$/, ""))],
    onDeath && [`on death: ${onDeath.name}`],
  ];
  if (intent === undefined) return dotted([isStunned && [toned("good", "cannot act")], ...habits]);
  const { name, preview, timing, breaks } = intent;
  const target = fighters.find(({ index }) => index === preview.target);
  const aside = target && target.name !== "" && target.isFoe !== isFoe && !preview.isWide ? ` at ${target.name}` : "";
  const effect = describePreview(campaign, preview);
  return dotted([
    [toned("strong", name), aside, isFoe && timing === "before" ? toned("bad", " (first)") : ""],
    effect.length > 0 ? effect : [intent.description ?? "no effect"],
    breaks !== undefined && [toned("good", `${breaks} damage stops it`)],
    ...habits,
  ]);
}

function battleStatus(campaign: Campaign, hero: HeroView, battle: BattleView): Passage[] {
  const nameOf = ({ name }: FighterView): string => name || hero.name;
  const width = Math.max(...battle.fighters.map((fighter) => nameOf(fighter).length));
  const hasChoice = battle.fighters.filter(({ isFoe }) => isFoe).length > 1;
  return battle.fighters.flatMap((fighter) => {
    const { index, hp, maxHp, mp, maxMp, auras } = fighter;
    const marker = hasChoice && index === battle.target ? toned("command", "▸ ") : "  ";
    const gauges = [
      ...healthBar(hp, maxHp),
      ...(index === 0 ? manaBar(mp, maxMp) : []),
      ...auras.flatMap((aura) => ["  ", auraTag(aura)]),
    ];
    const intent = index === 0 ? [] : describeIntent(campaign, fighter, battle);
    return [
      line(marker, toned(fighter.isFoe ? "thing" : "strong", nameOf(fighter)), gap(width, nameOf(fighter)), ...gauges),
      ...(intent.length > 0 ? [line("    ", toned("faint", "next:"), "  ", ...intent)] : []),
    ];
  });
}

function heroStatus({ name, level, hp, maxHp, mp, maxMp, gold }: HeroView): Passage {
  return line(
    toned("strong", name),
    `, level ${level}`,
    "  ",
    ...healthBar(hp, maxHp),
    ...manaBar(mp, maxMp),
    " · ",
    goldAmount(gold),
  );
}

function describeMenu({ title, remark, entries }: Menu, withOrders: boolean): Passage[] {
  const hasRow = ({ isShortcut, detail }: Entry): boolean => !isShortcut || detail !== undefined;
  const listed = entries.filter(hasRow);
  const labelOf = ({ label, isHeld, isShortcut }: Entry): string => (isHeld && isShortcut ? `${label} ✓` : label);
  const width = Math.min(
    30,
    Math.max(
      ...listed
        .filter(({ detail, price, lock }) => detail?.length || price || lock)
        .map((each) => labelOf(each).length),
    ),
  );
  const rows = listed.map((each) => {
    const { key = "", price, detail, lock } = each;
    const more = dotted([
      price !== undefined && [price],
      (lock === undefined || each.command?.rules === "hero") && detail,
      lock !== undefined && !isToldAlready(lock) && [toned("faint", lock)],
    ]);
    const keyed = [
      toned(lock === undefined ? "command" : "faint", key.padStart(3)),
      " ",
      lock === undefined ? labelOf(each) : toned("faint", labelOf(each)),
    ];
    return line(...keyed, ...(more.length > 0 ? [gap(width, labelOf(each)), ...more] : []));
  });
  const shortcuts = entries
    .filter((each) => !hasRow(each))
    .map(({ key = "", label }) => [toned("command", key), ` ${label}`]);
  const orders = withOrders ? ["save", "quit"].map((word) => [toned("command", word)]) : [];
  const footer = shortcuts.length > 0 ? [line("  ", ...dotted([...shortcuts, ...orders]))] : [];
  return [...(title ? [heading(title)] : []), ...(remark ? [line(...remark)] : []), ...rows, ...footer];
}

const prompts = derived((_: State) => new Map<Game, Prompt>());

function promptOf(game: Game, state: State): Prompt {
  return entry(prompts(state), game, () => {
    const { hero, battle } = view(game, state);
    const isMade = state.hero?.making === "done" && state.status === "playing" && !state.delve;
    const campaign = game.campaign as Campaign;
    const peaceful = hero && !campaign.isIncidental ? [heroStatus(hero)] : [];
    const shown = hero && battle ? battleStatus(campaign, hero, battle) : peaceful;
    const status = isMade ? shown : [];
    return { status, menu: describeMenu(menuFor(game, state), isMade && !battle && hero?.screen === null) };
  });
}

/** A fight's menu, made to fit on one screen with the round that was `told`, the fighters, the command and the next prompt. */
function fitted(game: Game, state: State, told: Passage[], rows: number): Passage[] {
  const { status, menu } = promptOf(game, state);
  const spare = rows - rowsOf(told) - rowsOf(status) - 5;
  return !state.battle || rowsOf(menu) <= spare ? menu : compactMenu(menuFor(game, state).entries, spare);
}

/** The hero's state and the menu, leaving out whatever is just as it was `before`. `told` is the reply that they follow. */
export function describePrompt(
  game: Game,
  state: State,
  before?: State,
  told: Passage[] = [],
  rows = SCREEN.rows,
): Passage[] {
  if (game.campaign === undefined || state === before) return [];
  const now = promptOf(game, state);
  // A conversation hides the menu.
  const then = before && utterancesIn(game, before).length === 0 ? promptOf(game, before) : undefined;
  const textOf = (passages: Passage[]): string => passages.map(wordsIn).join("\n");
  const status = then && textOf(then.status) === textOf(now.status) ? [] : now.status;
  const changed = (): Passage[] => (before ? fitted(game, state, told, rows) : now.menu);
  const menu = then && textOf(then.menu) === textOf(now.menu) ? [] : changed();
  // An untitled menu would otherwise run straight on from the bars.
  const [first, ...rest] = menu;
  return [...status, ...(first?.kind === "line" && status.length > 0 ? [{ ...first, isApart: true }, ...rest] : menu)];
}
