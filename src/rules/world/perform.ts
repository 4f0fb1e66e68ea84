import { evaluate, holds } from "../../core/expression.ts";
import { render } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import type { Effect } from "./effects.ts";
import type { WorldEvent } from "./events.ts";
import { carried, itemOf, sceneOf, topicsOf } from "./scene.ts";
import { scriptOf } from "./script.ts";
import { type Action, HERE } from "./world.ts";

/** How a run of effects came to its end. */
export type Outcome = "done" | "stopped" | "refused" | "won" | "lost";

/** Runs an action. After a refusal, which is the last event, the caller discards the adventurer. */
export function perform(adventurer: Adventurer, action: Action, events: WorldEvent[]): Outcome {
  const script = scriptOf(adventurer.atlas, adventurer.room, action);
  const outcome = runWatching(adventurer, script.action, events);
  if (outcome !== "done" && outcome !== "stopped") return outcome;
  return script.endOfTurn.length === 0 ? outcome : runWatching(adventurer, script.endOfTurn, events);
}

/** Runs effects, and describes the room again if its light came or went. */
export function runWatching(adventurer: Adventurer, effects: Effect[], events: WorldEvent[]): Outcome {
  const { room } = adventurer;
  const couldSee = adventurer.canSee();
  const outcome = run(adventurer, effects, events);
  const goesOn = outcome === "done" || outcome === "stopped";
  if (goesOn && adventurer.room === room && adventurer.canSee() !== couldSee) {
    events.push({ type: "looked", scene: sceneOf(adventurer) });
  }
  return outcome;
}

function run(adventurer: Adventurer, effects: Effect[], events: WorldEvent[]): Outcome {
  for (const effect of effects) {
    switch (effect.kind) {
      case "cases":
        for (const { when, run: chosen } of effect.cases) {
          if (!holds(when, adventurer)) continue;
          const outcome = run(adventurer, chosen, events);
          if (outcome !== "done") return outcome;
          break;
        }
        break;
      case "set":
        adventurer.write(effect.fact, evaluate(effect.to, adventurer));
        break;
      case "place":
        adventurer.move(effect.thing, effect.place === HERE ? adventurer.room : effect.place);
        break;
      case "walk":
        adventurer.walk(effect.room);
        events.push({ type: "looked", scene: sceneOf(adventurer) });
        break;
      case "refuse": {
        const { refusal } = effect;
        events.push(
          Array.isArray(refusal) ? { type: "said", text: render(refusal, adventurer), refusal: true } : refusal,
        );
        return "refused";
      }
      case "stop":
        return "stopped";
      case "end":
        events.push({ type: "ended", status: effect.status, text: render(effect.text, adventurer) });
        return effect.status;
      case "say":
        events.push({ type: "said", text: render(effect.text, adventurer) });
        break;
      case "tell":
        events.push(effect.event);
        break;
      case "show":
        events.push(sightOf(adventurer, effect));
        break;
      case "trace":
        events.push({ type: "traced", origin: effect.origin, rule: effect.rule });
        break;
    }
  }
  return "done";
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
