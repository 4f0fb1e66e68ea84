import { clearedFact } from "../../rules/caves/cave.ts";
import { type Delve, gemsIn, playCave } from "../../rules/caves/delve.ts";
import { playRun } from "../../rules/caves/running.ts";
import { caveMoves } from "../../rules/caves/view.ts";
import { award } from "../../rules/rpg/hero/growth.ts";
import { look } from "../../rules/world/perform.ts";
import { takesTurn } from "../../rules/world/verbs/verbs.ts";
import { caveOf } from "../game.ts";
import { notOnOffer, type RuleSet } from "../rule-set.ts";
import type { Turn } from "../turn.ts";

export const cave: RuleSet = {
  offers: ({ game, delve, status }) =>
    delve && status === "playing" ? caveMoves(caveOf(game, delve.cave), delve) : [],
  play(turn, action) {
    if (turn.delve === undefined || turn.status !== "playing") return notOnOffer(turn);
    const { cave: id } = turn.delve;
    const playing = action.verb === "run" || action.verb === "back" ? playRun : playCave;
    const played = playing(caveOf(turn.game, id), turn.delve, action, () => turn.dice("escape"));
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
  const { adventurer, rpg } = turn;
  if (errand === undefined) {
    turn.status = ending === "won" ? "won" : "lost";
    return;
  }
  turn.delve = undefined;
  if (ending !== "won") {
    look(turn);
    return;
  }
  adventurer.write(clearedFact(id), true);
  const gems = gemsIn(purse);
  const kept = rpg?.campaign.goods.map((good): [string, number] => [
    good.id,
    gems.filter((gem) => gem === good.id).length,
  ]);
  if (rpg && kept) award(rpg, kept);
  turn.succeed(errand);
}
