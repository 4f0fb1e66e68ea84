import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import { offers } from "../../rules/world/offers.ts";
import { isReply } from "../../rules/world/world.ts";
import { commands, type Reading } from "../reading.ts";
import { readAction } from "./actions.ts";
import type { Context } from "./context.ts";
import { ruled } from "./intent.ts";
import { bestNamed } from "./names.ts";

/** Few shops have a rule for `buy`. Most sell when they are paid, or asked, or by a line of conversation. */
export function buying(context: Context, rest: string[]): Reading | undefined {
  const { game, state, adventurer, nouns } = context;
  const read = (...words: string[]): Reading => readAction(context, words[0] as string, words, 1);
  const isHeard = (reading: Reading): boolean =>
    reading.kind === "commands"
      ? reading.commands.some((action) => action.verb !== "talk" && (isReply(action) || ruled(adventurer, action)))
      : "isSure" in reading;
  const own = read("buy", ...rest);
  if (isHeard(own) || own.kind === "question") return undefined;
  const name = rest.slice(0, rest.includes("from") ? rest.indexOf("from") : undefined);
  const goods = bestNamed(name, game.world.things).filter(({ id }) => !adventurer.ask("has", [id]));
  const payment = offers(adventurer, false).find((action) => {
    const isPayment =
      action.verb === "pay" || (action.verb === "give" && adventurer.atlas.thing(`${action.things[0]}`).pluralName);
    const after = isPayment && adventurerIn(game, step(game, state, action).state);
    return after && goods.some(({ id }) => after.ask("has", [id]));
  });
  if (payment) return commands(payment);
  const sellers = nouns.inReach.filter(({ id }) => adventurer.is(id, "character"));
  const asked = sellers.map(({ id }) => read("ask", `#${id}`, "for", ...name)).find(isHeard);
  return asked ?? (own.kind === "answer" ? commands({ verb: "buy", things: [] }) : undefined);
}
