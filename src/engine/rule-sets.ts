import { questionFor } from "../rules/rpg/campaign/commands.ts";
import { offersIn } from "../rules/rpg/campaign/leads.ts";
import { offers } from "../rules/world/offers.ts";
import { perform } from "../rules/world/perform.ts";
import { takesTurn } from "../rules/world/verbs/verbs.ts";
import { type Action, choiceAction } from "../rules/world/world.ts";
import { cave } from "./caves/rule-set.ts";
import { hero } from "./rpg/rule-set.ts";
import { notOnOffer, type RuleSet } from "./rule-set.ts";
import type { Turn } from "./turn.ts";

const isInWorld = ({ status, delve, rpg }: Turn): boolean =>
  status === "playing" && !delve && !(rpg && (rpg.battle || questionFor(rpg)));

const world: RuleSet = {
  offers(turn, withSecrets) {
    if (!isInWorld(turn)) return [];
    const { adventurer, rpg } = turn;
    if (!rpg) return offers(adventurer, withSecrets);
    const choices = offersIn(rpg, adventurer.room).map(({ choice }) => choiceAction(choice.id));
    const isIdle = ({ verb }: Action): boolean => choices.length > 0 && (verb === "wait" || verb === "look");
    return [...choices, ...offers(adventurer, withSecrets).filter((action) => !isIdle(action))];
  },
  play(turn, action) {
    if (!isInWorld(turn)) return notOnOffer(turn);
    if (turn.rpg?.hero.screens.length && takesTurn(action)) turn.rpg.change({ screens: [] });
    const before = turn.rpg?.hero.screens.length ? turn.adventurer.state : undefined;
    const outcome = perform(turn, action);
    // A sale that has made something else possible can no longer be taken back.
    if (before && before !== turn.adventurer.state)
      turn.rpg?.change({ screens: turn.rpg.hero.screens.map(({ bought, ...screen }) => screen) });
    turn.conclude(outcome);
    if (outcome === "refused") return outcome;
    return takesTurn(action) ? "turn" : "free";
  },
};

/** A page that is built for a plain adventure has only the first. */
export const RULE_SETS = { world, cave, hero };
