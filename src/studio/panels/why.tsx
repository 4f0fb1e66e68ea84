import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { theRule, written } from "../../assist/wording.ts";
import { capitalised, listed } from "../../core/words.ts";
import { adventurerIn } from "../../engine/view.ts";
import { wordsIn } from "../../language/passage.ts";
import { Button, Parts } from "../../web/widgets.tsx";
import type { Playtest } from "../play/playtest.ts";
import { accountsOf, actionsIn, obstacleTo } from "../play/why.ts";
import { useStudio } from "./hooks.ts";
import { Located } from "./widgets.tsx";

function LastCommand({ playtest: { game, last, exchanges, story } }: { playtest: Playtest }): VNode {
  const exchange = exchanges.findLast(({ typed }) => typed !== undefined);
  if (!last || !exchange)
    return <p class="faint">Type a command in the game, to see which rules answered it and why others did not.</p>;
  const actions = actionsIn(game, last).map((action) => `\`${written(action)}\``);
  const reading =
    actions.length > 0 ? `was read as ${listed(actions)}` : "was no action in the world, so no rule could answer it";
  return (
    <>
      <p>
        <Parts parts={[`“${last.typed}” ${reading}.`]} />
      </p>
      {accountsOf(game, last, exchange.events, story.state).map((account) => (
        <Located key={account} at={account}>
          <Parts parts={[`${account.rule}. `]} />
          <span class={account.hasFired ? "good" : undefined}>
            <Parts parts={[account.reason]} />
          </span>
        </Located>
      ))}
    </>
  );
}

/** Why the game said what it did, and what holds each rule back. */
export function Why({ playtest }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const { game, story, exchanges } = playtest;
  const [isListed, setListed] = useState(false);
  return useMemo(() => {
    const { passages = [], events } = exchanges.at(-1) ?? {};
    const adventurer = adventurerIn(game, story.state);
    return (
      <>
        <LastCommand playtest={playtest} />
        <h2>Go to the source of</h2>
        {passages
          .filter(({ kind }) => kind !== "art" && kind !== "note")
          .map((passage) => (
            <button
              key={passage}
              type="button"
              class="located quoted"
              onClick={() => studio.trace(wordsIn(passage), events)}
            >
              {wordsIn(passage)}
            </button>
          ))}
        <div class="buttons">
          <Button aria-expanded={isListed} onClick={() => setListed(!isListed)}>
            Every rule, as things stand
          </Button>
        </div>
        {isListed &&
          game.world.rules
            .filter(({ shorthand }) => !shorthand)
            .map((rule) => (
              <Located
                key={rule}
                at={rule.origin}
              >{`${capitalised(theRule(rule))}. ${obstacleTo(rule, adventurer) || "It is ready."}`}</Located>
            ))}
      </>
    );
  }, [playtest, exchanges, isListed]);
}
