import { type Pairs, unique } from "../../../core/collections.ts";
import { and, type Expression, fact, factsIn, not, type Value } from "../../../core/expression.ts";
import { atlasOf } from "../../world/atlas.ts";
import { allDeeds, errandsIn, expressionsIn } from "../../world/deeds.ts";
import { type Effect, only, set } from "../../world/effects.ts";
import { equals } from "../../world/facts.ts";
import { NOTHING, type Outline, type OutlinedMove, requiring, sequelEffects, UNSURE } from "../../world/outline.ts";
import type { Errand, World } from "../../world/world.ts";
import { type Campaign, type CampaignErrand, catalogueOf, ORIGINS } from "../campaign/campaign.ts";
import { atLeast, countFact, LEVEL, PLENTY, tallyOf } from "../campaign/tallies.ts";
import { breedsIn, errandOf } from "../campaign/yields.ts";
import type { Battle } from "../combat/battle.ts";
import { type Hero, type Screen, UNMADE } from "../hero/hero.ts";
import { kitOf } from "../hero/making.ts";
import { EXPERIENCE, Ledger } from "./amounts.ts";
import { BATTLE, type Bout, boutIn, boutsOf, drawing, fighting } from "./fights.ts";
import { experienceFor, inExperience } from "./levels.ts";
import { heroMove } from "./move.ts";
import { mayFlee } from "./spoils.ts";
import { consuming, dealing, needsOf, SHOP, SMITH, type Trade, tradesIn } from "./trade.ts";

const MADE = "(made)";
/** The errand for which a tool is to be picked. */
const USE = "(use)";

const MOST_GOODS = 16;
const CLOSE_MENUS = [set(SHOP, NOTHING), set(SMITH, false), set(USE, NOTHING)];

/**
 * The tallies that the world asks about, and those that the deals which change them ask about. Where that comes to many goods,
 * it follows only the ways to buy and make what the world asks about.
 */
function followedIn(world: World, campaign: Campaign, trades: Trade[]): Set<string> {
  const tools = [...errandsIn(world).values()].flatMap((deed) => {
    const errand = errandOf(deed);
    return errand?.type === "use" ? [countFact(errand.item)] : [];
  });
  const closure = (matters: (trade: Trade, tally: string) => boolean): Set<string> => {
    const tallies = new Set([...expressionsIn(world).flatMap(factsIn), ...tools]);
    for (const tally of tallies)
      for (const trade of trades.filter((each) => matters(each, tally)))
        for (const need of needsOf(trade)) tallies.add(need);
    return tallies;
  };
  const all = closure(({ terms }, tally) => terms.some(([id]) => tallyOf(id) === tally));
  const isFew = campaign.goods.filter(({ id }) => all.has(countFact(id))).length <= MOST_GOODS;
  const followed = isFew
    ? all
    : closure(({ deal, good }, tally) => (deal === "buy" || deal === "craft") && countFact(good.id) === tally);
  if (followed.has(LEVEL) && campaign.maxLevel > 1) followed.add(EXPERIENCE);
  return followed;
}

/** One move for each hero that can be made. */
function makings(campaign: Campaign, ledger: Ledger): OutlinedMove[] {
  const heroes = ORIGINS.reduce<Pairs<string>[]>(
    (all, kind) =>
      all.flatMap(
        (chosen) =>
          catalogueOf(campaign)
            .origins.get(kind)
            ?.map(({ id }): Pairs<string> => [...chosen, [kind, id]]) ?? [chosen],
      ),
    [[]],
  );
  return heroes.map((origins) => {
    const kit = kitOf(campaign, { ...UNMADE.build, origins }).flatMap(([id, count]) =>
      ledger.add(countFact(id), count),
    );
    return heroMove(
      "make",
      origins.map((origin) => origin.join(" ")),
      [requiring(not(fact(MADE))), set(MADE, true), ...kit],
    );
  });
}

function beginning(campaign: Campaign, ledger: Ledger, errand: CampaignErrand): Effect[] | undefined {
  switch (errand.type) {
    case "fight":
      return [only(equals(BATTLE, NOTHING), ...drawing(campaign, errand), ...CLOSE_MENUS)];
    case "gain":
    case "spend":
      return errand.amounts.flatMap(([what, formula]) =>
        ledger.award(what, formula, [1, campaign.maxLevel], errand.type === "gain" ? 1 : -1),
      );
    case "shop":
      return [set(SHOP, errand.shop)];
    case "smith":
      return [set(SMITH, true)];
    case "use":
      return [set(USE, errand.id)];
    default:
      return undefined;
  }
}

function read(
  campaign: Campaign,
  bouts: Bout[],
  { hero = UNMADE, battle }: { hero?: Hero; battle?: Battle },
  name: string,
): Value | undefined {
  const open = (kind: Screen["kind"]): Screen | undefined => hero.screens.findLast((screen) => screen.kind === kind);
  if (name === EXPERIENCE) return experienceFor(campaign, hero.build.level) + hero.xp;
  return {
    [MADE]: hero.making === "points" || hero.making === "done",
    [BATTLE]: battle ? boutIn(bouts, battle) : NOTHING,
    [SHOP]: open("shop")?.id ?? NOTHING,
    [SMITH]: open("smith") !== undefined,
    [USE]: open("use")?.id ?? NOTHING,
  }[name];
}

/** An RPG, as far as its story can tell. `isOutside` holds while no other rule set has the player. */
export function campaignOutline(
  world: World,
  campaign: Campaign,
  isOutside: Expression,
): Outline<{ hero?: Hero; battle?: Battle }> & { ledger: Ledger } {
  const trades = tradesIn(campaign);
  const ledger = new Ledger(campaign, followedIn(world, campaign, trades));
  const errands = unique(world.rules.flatMap(({ deeds }) => allDeeds(deeds).flatMap((deed) => errandOf(deed) ?? [])));
  const fights = errands.flatMap((errand) => (errand.type === "fight" ? boutsOf(campaign, errand) : []));
  const uses = errands.filter((errand) => errand.type === "use");
  const isInWorld = and(fact(MADE), equals(BATTLE, NOTHING));
  const isFree = and(isInWorld, isOutside);
  const choice = (id: string, among: { id: string }[]) => ({
    id,
    start: NOTHING,
    choices: [NOTHING, ...among.map((each) => each.id)],
  });
  return {
    ledger,
    variables: [
      choice(
        BATTLE,
        fights.map(({ name }) => ({ id: name })),
      ),
      choice(SHOP, campaign.shops),
      choice(USE, uses),
      { id: EXPERIENCE, start: 0, max: PLENTY },
    ],
    rewrite: (expression) => inExperience(campaign, expression),
    isInWorld,
    beforeTurn: CLOSE_MENUS,
    begin: (errand: Errand) => beginning(campaign, ledger, errand as CampaignErrand),
    moves: [
      ...makings(campaign, ledger),
      ...fights.flatMap((errand) => fighting(world, campaign, ledger, errand, isOutside)),
      ...uses.map(({ id, item }) =>
        heroMove(
          "try",
          [item],
          [
            requiring(and(equals(USE, id), isFree, atLeast(countFact(item), 1))),
            ...CLOSE_MENUS,
            ...sequelEffects(atlasOf(world), id),
          ],
        ),
      ),
      ...trades
        .filter(({ terms }) => terms.some(([id]) => ledger.followed.has(tallyOf(id))))
        .map((trade) => dealing(ledger, trade, isFree)),
      ...campaign.goods
        .filter(({ id, use }) => use && ledger.followed.has(countFact(id)))
        .map((good) => consuming(ledger, good)),
      ...["shop", "smith", "use"].map((menu, at) => heroMove("close", [menu], [UNSURE, CLOSE_MENUS[at] as Effect])),
    ],
    read: (state, name) => read(campaign, fights, state, name),
    assumes: [
      ...(fights.length > 0
        ? ["Every fight can be won, or fled from where that is allowed. `questwright simulate` measures how often."]
        : []),
      ...(fights.some(({ foes }) => breedsIn(campaign, foes).some((breed) => mayFlee(campaign, breed)))
        ? ["A foe that can run away can also be slain before it does."]
        : []),
      "Any random event can be had, sooner or later.",
    ],
  };
}
