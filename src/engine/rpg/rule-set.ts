import { manage, show } from "../../rules/rpg/campaign/commands.ts";
import type { CampaignRefusal } from "../../rules/rpg/campaign/events.ts";
import { fight } from "../../rules/rpg/campaign/fights.ts";
import type { HeroContext } from "../../rules/rpg/campaign/hero-context.ts";
import { battleMoves, heroMoves } from "../../rules/rpg/campaign/moves.ts";
import { look } from "../../rules/world/perform.ts";
import { notOnOffer, type RuleSet } from "../rule-set.ts";
import type { Turn } from "../turn.ts";

const canRetry = ({ status, before }: Turn): boolean => status === "lost" && before !== undefined;

export const hero: RuleSet = {
  offers(turn) {
    const { rpg, status, delve } = turn;
    if (rpg === undefined || delve || status !== "playing")
      return canRetry(turn) ? [{ verb: "retry", things: [] }] : [];
    return (rpg.battle ? battleMoves : heroMoves)(rpg as HeroContext);
  },
  play(turn, action) {
    const { rpg, before, adventurer } = turn;
    if (rpg && show(rpg, action)) return "free";
    if (rpg && before && action.verb === "retry" && canRetry(turn)) {
      // The dice are not put back, so the fight will not go the same way.
      const { defeats, lore, told } = rpg.hero;
      rpg.hero = { ...before.hero, defeats, lore, told };
      adventurer.state = before.world;
      turn.status = "playing";
      turn.tell({ type: "hero", what: "retried" });
      look(turn);
      return "free";
    }
    if (rpg === undefined || turn.delve || turn.status !== "playing") return notOnOffer(turn);
    const result: CampaignRefusal | "round" | undefined = (rpg.battle ? fight : manage)(rpg, action);
    if (result === undefined || result === "round") return result ? "turn" : "free";
    turn.tell({ type: "hero", what: "refused", reason: result });
    return "refused";
  },
};
