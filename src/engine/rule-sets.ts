import { manage, questionFor, show } from "../rules/campaign/commands.ts";
import type { CampaignRefusal } from "../rules/campaign/events.ts";
import { fight } from "../rules/campaign/fights.ts";
import { offersIn } from "../rules/campaign/leads.ts";
import { battleMoves, heroMoves } from "../rules/campaign/moves.ts";
import type { Standing } from "../rules/campaign/venture.ts";
import { clearedFact } from "../rules/caves/cave.ts";
import { type Delve, gemsIn, playCave } from "../rules/caves/delve.ts";
import { caveMoves } from "../rules/caves/view.ts";
import { award } from "../rules/hero/growth.ts";
import { takesTurn } from "../rules/world/actions/standard.ts";
import { offers } from "../rules/world/offers.ts";
import { perform } from "../rules/world/perform.ts";
import { sceneOf } from "../rules/world/scene.ts";
import { type Action, choiceAction } from "../rules/world/world.ts";
import { caveOf } from "./game.ts";
import type { Turn } from "./turn.ts";

/** What came of a command. After a refusal, the last event says why. */
type Played = "turn" | "free" | "refused";

interface RuleSet {
  /** The commands worth trying now. Some may be refused. */
  offers(turn: Turn): Action[];
  play(turn: Turn, command: Action): Played;
}

function notOnOffer(turn: Turn): Played {
  turn.tell({ type: "refused", reason: turn.status === "playing" ? "not on offer" : "game over" });
  return "refused";
}

const isInWorld = ({ status, delve, venture }: Turn): boolean =>
  status === "playing" && !delve && !(venture && (venture.battle || questionFor(venture)));

const world: RuleSet = {
  offers(turn) {
    if (!isInWorld(turn)) return [];
    const { adventurer, venture } = turn;
    const choices = venture ? offersIn(venture, adventurer.room).map(({ choice }) => choiceAction(choice.id)) : [];
    const isIdle = ({ verb }: Action): boolean => choices.length > 0 && (verb === "wait" || verb === "look");
    return [...choices, ...offers(adventurer).filter((action) => !isIdle(action))];
  },
  play(turn, action) {
    if (!isInWorld(turn)) return notOnOffer(turn);
    if (turn.venture?.hero.screens.length && takesTurn(action)) turn.venture.change({ screens: [] });
    const outcome = perform(turn, action);
    turn.conclude(outcome);
    return outcome === "refused" ? outcome : takesTurn(action) ? "turn" : "free";
  },
};

const cave: RuleSet = {
  offers: ({ game, delve, status }) =>
    delve && status === "playing" ? caveMoves(caveOf(game, delve.cave), delve) : [],
  play(turn, action) {
    if (turn.delve === undefined || turn.status !== "playing") return notOnOffer(turn);
    const { cave: id } = turn.delve;
    const played = playCave(caveOf(turn.game, id), turn.delve, action, () => turn.dice("escape"));
    if (typeof played === "string") {
      turn.tell({ type: "cave", what: "refused", cave: id, reason: played });
      return "refused";
    }
    turn.delve = played.delve;
    turn.events.push(...played.events);
    if (played.ending) leaveCave(turn, played.delve, played.ending);
    return takesTurn(action) ? "turn" : "free";
  },
};

/** A cave that is the whole game ends it. Any other lets the player out, whatever has happened. */
function leaveCave(turn: Turn, { cave: id, errand, purse }: Delve, ending: "won" | "lost" | "left"): void {
  const { adventurer, venture } = turn;
  if (errand === undefined) {
    turn.status = ending === "won" ? "won" : "lost";
    return;
  }
  turn.delve = undefined;
  if (ending !== "won") {
    turn.tell({ type: "looked", scene: sceneOf(adventurer) });
    return;
  }
  adventurer.write(clearedFact(id), true);
  const gems = gemsIn(purse);
  const kept = venture?.campaign.goods.map((good): [string, number] => [
    good.id,
    gems.filter((gem) => gem === good.id).length,
  ]);
  if (venture && kept) award(venture, kept);
  turn.succeed(errand);
}

const canRetry = ({ status, before }: Turn): boolean => status === "lost" && before !== undefined;

const hero: RuleSet = {
  offers(turn) {
    const { venture, status, delve } = turn;
    if (venture === undefined || delve || status !== "playing")
      return canRetry(turn) ? [{ verb: "retry", things: [] }] : [];
    return (venture.battle ? battleMoves : heroMoves)(venture as Standing);
  },
  play(turn, action) {
    const { venture, before, adventurer } = turn;
    if (venture && show(venture, action)) return "free";
    if (venture && before && action.verb === "retry" && canRetry(turn)) {
      // The dice are not put back, so the fight will not go the same way.
      const { defeats, lore, told } = venture.hero;
      venture.hero = { ...before.hero, defeats, lore, told };
      adventurer.state = before.world;
      turn.status = "playing";
      turn.tell({ type: "hero", what: "retried" });
      turn.tell({ type: "looked", scene: sceneOf(adventurer) });
      return "free";
    }
    if (venture === undefined || turn.delve || turn.status !== "playing") return notOnOffer(turn);
    const result: CampaignRefusal | "round" | undefined = (venture.battle ? fight : manage)(venture, action);
    if (result === undefined || result === "round") return result ? "turn" : "free";
    turn.tell({ type: "hero", what: "refused", reason: result });
    return "refused";
  },
};

export const RULE_SETS = { world, cave, hero };
