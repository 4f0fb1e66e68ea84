import { step } from "../../engine/step.ts";
import { adventurerIn } from "../../engine/view.ts";
import { offers } from "../../rules/world/offers.ts";
import { type Action, isReply } from "../../rules/world/world.ts";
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
  const from = rest.includes("from") ? rest.indexOf("from") : rest.length;
  const name = rest.slice(0, Math.min(from, [...rest, "for"].indexOf("for")));
  const people = nouns.inReach.filter(({ id }) => adventurer.is(id, "character"));
  const sellers = rest[from] ? bestNamed(rest.slice(from + 1), people) : people;
  const goods = bestNamed(name, game.world.things).filter(({ id }) => !adventurer.ask("has", [id]));
  const getsGoods = (action: Action): boolean => {
    const after = adventurerIn(game, step(game, state, action).state);
    return goods.some(({ id }) => after.ask("has", [id]));
  };
  const payment = offers(adventurer, false).find((action) => {
    const { verb, things } = action;
    const isPayment = verb === "pay" || (verb === "give" && adventurer.atlas.thing(`${things[0]}`).pluralName);
    return isPayment && (!rest[from] || sellers.some(({ id }) => things.includes(id))) && getsGoods(action);
  });
  const asked = payment
    ? commands(payment)
    : sellers.map(({ id }) => read("ask", `#${id}`, "for", ...name)).find(isHeard);
  if (asked?.kind === "commands" && !asked.aside)
    return { ...asked, guess: asked.commands.some(getsGoods) ? "near" : "far" };
  return (
    asked ?? (own.kind === "answer" ? { ...own, text: "You can't buy that here and now.", isSure: true } : undefined)
  );
}
