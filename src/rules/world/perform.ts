import { evaluate, holds } from "../../core/expression.ts";
import type { Dice } from "../../core/random.ts";
import { render } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Case, Effect } from "./effects.ts";
import type { WorldEvent } from "./events.ts";
import { carried, itemOf, sceneOf, topicsOf } from "./scene.ts";
import { scriptOf } from "./script.ts";
import { type Action, type Errand, HERE } from "./world.ts";

/** How a run of effects came to its end. */
export type Outcome = "done" | "stopped" | "refused" | "won" | "lost";

/** The turn that effects run in. After a refusal, which is the last event, all of it is discarded. */
export interface Stage {
  adventurer: Adventurer;
  tell(event: WorldEvent): void;
  /** A named stream of random numbers. */
  dice(name: string): Dice;
  send(errand: Errand): void;
}

export function perform(stage: Stage, action: Action): Outcome {
  const { atlas, room } = stage.adventurer;
  const script = scriptOf(atlas, room, action);
  const outcome = runWatching(stage, script.action);
  if (outcome !== "done" && outcome !== "stopped") return outcome;
  return script.endOfTurn.length === 0 ? outcome : runWatching(stage, script.endOfTurn);
}

/** Runs effects, and describes the room again if its light came or went. */
export function runWatching(stage: Stage, effects: Effect[]): Outcome {
  const { adventurer } = stage;
  const { room } = adventurer;
  const couldSee = adventurer.canSee();
  const outcome = run(stage, effects);
  const goesOn = outcome === "done" || outcome === "stopped";
  if (goesOn && adventurer.room === room && adventurer.canSee() !== couldSee)
    stage.tell({ type: "looked", scene: sceneOf(adventurer) });
  return outcome;
}

function run(stage: Stage, effects: Effect[]): Outcome {
  const { adventurer } = stage;
  for (const effect of effects) {
    switch (effect.kind) {
      case "cases":
      case "chance": {
        const chosen = caseFor(stage, effect);
        const outcome = chosen ? run(stage, chosen.run) : "done";
        if (outcome !== "done") return outcome;
        break;
      }
      case "set":
        adventurer.write(effect.fact, evaluate(effect.to, adventurer));
        break;
      case "place":
        adventurer.move(effect.thing, effect.place === HERE ? adventurer.room : effect.place);
        break;
      case "walk": {
        const isNew = !adventurer.hasVisited(effect.room);
        adventurer.walk(effect.room);
        stage.tell({ type: "looked", scene: sceneOf(adventurer), isNew });
        break;
      }
      case "errand":
        stage.send(effect.errand);
        break;
      case "refuse": {
        const { refusal } = effect;
        stage.tell(
          Array.isArray(refusal) ? { type: "said", text: render(refusal, adventurer), refusal: true } : refusal,
        );
        return "refused";
      }
      case "stop":
        return "stopped";
      case "end":
        stage.tell({ type: "ended", status: effect.status, text: render(effect.text, adventurer) });
        return effect.status;
      case "say":
        stage.tell({ type: "said", text: render(effect.text, adventurer) });
        break;
      case "tell":
        stage.tell(effect.event);
        break;
      case "show":
        stage.tell(sightOf(adventurer, effect));
        break;
      case "trace":
        stage.tell({ type: "traced", origin: effect.origin, rule: effect.rule });
        break;
    }
  }
  return "done";
}

function caseFor(stage: Stage, effect: Effect & { kind: "cases" | "chance" }): Case | undefined {
  if (effect.kind === "chance")
    return stage.dice("fortune").weighted(effect.cases.filter(({ when }) => holds(when, stage.adventurer)));
  for (const each of effect.cases) if (holds(each.when, stage.adventurer)) return each;
  return undefined;
}

function sightOf(adventurer: Adventurer, show: Effect & { kind: "show" }): WorldEvent {
  switch (show.sight) {
    case "room":
      return { type: "looked", scene: sceneOf(adventurer) };
    case "inventory":
      return { type: "carrying", items: carried(adventurer) };
    case "thing": {
      const description = render(adventurer.atlas.thing(show.thing).description, adventurer);
      return { type: "examined", item: itemOf(adventurer, show.thing), description };
    }
    case "contents":
      return { type: "searched", item: itemOf(adventurer, show.thing) };
    case "topics": {
      const greeting = render(adventurer.atlas.thing(show.thing).greeting, adventurer);
      return { type: "greeted", thing: show.thing, greeting, topics: topicsOf(adventurer, show.thing) };
    }
  }
}
