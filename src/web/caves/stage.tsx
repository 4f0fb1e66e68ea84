import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { capitalised } from "../../core/words.ts";
import { caveOf } from "../../engine/game.ts";
import { describeCell } from "../../language/caves/narrator.ts";
import { wordsIn } from "../../language/passage.ts";
import type { Delve } from "../../rules/caves/delve.ts";
import { WAYS } from "../../rules/caves/grid.ts";
import { useSession } from "../context.ts";
import { useKeys } from "../keys.ts";
import { Button, Icon, Parts } from "../widgets.tsx";
import { CaveMap } from "./map.tsx";

const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

const QUESTIONS = { shoot: "Shoot which way?", pick: "Pick up: a for an arrow, t for treasure." };

/** A command that has been begun with a key or a button. */
type Begun = { verb: "pick" } | { verb: "shoot"; direction?: string } | undefined;

/** The map, and the keys and buttons that play a cave. */
export function CaveStage({ delve }: { delve: Delve }): VNode {
  const session = useSession();
  const cave = caveOf(session.game, delve.cave);
  const isPlaying = session.view.status === "playing";
  const [begun, begin] = useState<Begun>();
  const finish = (typed: string): void => {
    begin(undefined);
    session.enter(typed);
  };
  const towards = (direction: string): void =>
    begun?.verb === "shoot" ? begin({ verb: "shoot", direction }) : finish(direction);
  const aim = begun?.verb === "shoot" ? begun.direction : undefined;
  const distances = Array.from({ length: cave.range }, (_, i) => `${i + 1}`);

  /** The command that a key completes. */
  const completedBy = (key: string): string | undefined => {
    if (begun?.verb === "pick") return { a: "pick arrow", t: "pick treasure" }[key];
    if (aim) return distances.includes(key) ? `shoot ${aim} ${key}` : undefined;
    // As in a terminal, where `s` is south.
    return begun && key === "Enter" && !document.activeElement?.matches("button") ? "south" : undefined;
  };
  const handle = (pressed: string): boolean => {
    const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
    const direction = WAYS[KEYS.indexOf(key)];
    const command = completedBy(key);
    if (!isPlaying) return false;
    if (direction) towards(direction);
    else if (command) finish(command);
    else if (aim && /^\d$/.test(key)) session.enter(`shoot ${aim} ${key}`);
    else if (key === "p") begin({ verb: "pick" });
    else if (key === "s") begin({ verb: "shoot" });
    else if (key === "Escape") begin(undefined);
    else return false;
    return true;
  };
  const reset = (): void => begin(undefined);
  useKeys({ handle, reset });
  useLayoutEffect(reset, [session.story.history]);

  const question = aim ? `Shoot ${aim}: how many caves, from 1 to ${cave.range}?` : begun && QUESTIONS[begun.verb];
  return (
    <>
      <div class="stage cave-stage">
        <CaveMap cave={cave} delve={delve} onStep={towards} />
        <div class="asking" role="status">
          {question}
          {aim &&
            distances.map((distance) => (
              <Button key={distance} kind="primary" onClick={() => finish(`shoot ${aim} ${distance}`)}>
                {distance}
              </Button>
            ))}
        </div>
        {isPlaying && (
          <p class="senses" aria-live="polite">
            {describeCell(cave, delve).map((passage) => (
              <span key={wordsIn(passage)}>
                <Parts parts={passage.parts} />{" "}
              </span>
            ))}
          </p>
        )}
      </div>
      {isPlaying && (
        <div class="choices pad" tabIndex={-1}>
          {WAYS.map((direction, way) => (
            <Button
              key={direction}
              kind={`arrow ${direction}`}
              aria-label={capitalised(direction)}
              onClick={() => towards(direction)}
            >
              {"↑→↓←".charAt(way)}
            </Button>
          ))}
          <Button
            aria-pressed={begun?.verb === "shoot"}
            onClick={() => begin(begun?.verb === "shoot" ? undefined : { verb: "shoot" })}
          >
            <Icon of="archer" />
            Shoot
          </Button>
          <Button onClick={() => finish("pick arrow")}>
            <Icon of="broadhead-arrow" />
            Pick arrow
          </Button>
          <Button onClick={() => finish("pick treasure")}>
            <Icon of="gems" />
            Pick treasure
          </Button>
          {delve.errand !== undefined && <Button onClick={() => finish("leave")}>Leave</Button>}
        </div>
      )}
    </>
  );
}
