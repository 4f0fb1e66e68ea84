import { evaluate, holds } from "../../core/expression.ts";
import type { Dice } from "../../core/random.ts";
import type { Text } from "../../core/text.ts";
import type { Adventurer } from "./adventurer.ts";
import { type Case, type Effect, upToRefusal } from "./effects.ts";
import type { Refusal, WorldEvent } from "./events.ts";
import type { Scene } from "./scene.ts";
import { carried, itemOf, sceneOf, topicsOf } from "./scene.ts";
import { scriptOf, trialOf } from "./script.ts";
import { type Action, type Errand, HERE } from "./world.ts";

/** How a run of effects came to its end. */
export type Outcome = "done" | "stopped" | "refused" | "won" | "lost";

/** The turn that effects run in. After a refusal, which is the last event, all of it is discarded. */
export interface Stage {
  adventurer: Adventurer;
  tell(event: WorldEvent): void;
  /** An author's text as it is shown now, after which whatever varies in it has moved on. */
  print(text: Text | undefined): string;
  /** Tells of a refusal. Whatever was printed before it will not be shown. */
  refuse(refusal: Refusal | Text): void;
  /** The player is only passing through, so a room will not be described. */
  isPassing?: boolean;
  /** All that is wanted is whether the action is refused. */
  isTrial?: boolean;
  /** A named stream of random numbers. */
  dice(name: string): Dice;
  send(errand: Errand): void;
}

export function perform(stage: Stage, action: Action): Outcome {
  const { adventurer } = stage;
  const { atlas, room } = adventurer;
  const script = scriptOf(atlas, room, atlas.copies.size > 0 ? onFirstCopies(adventurer, action) : action);
  if (stage.isTrial && upToRefusal(script.endOfTurn).length === 0) return run(stage, trialOf(script), { wasLit: true });
  const outcome = runWatching(stage, script.action);
  if (outcome !== "done" && outcome !== "stopped") return outcome;
  return script.endOfTurn.length === 0 ? outcome : runWatching(stage, script.endOfTurn);
}

function onFirstCopies(adventurer: Adventurer, action: Action): Action {
  const things = [...action.things];
  for (const [at, thing] of action.things.entries()) things[at] = adventurer.firstLike(thing, things);
  return { ...action, things };
}

/** Describes the room to the player. */
export function look(stage: Stage, isNew?: boolean): Scene {
  const scene = sceneOf(stage.adventurer, stage.isPassing ? undefined : stage);
  stage.tell({ type: "looked", scene, isNew });
  return scene;
}

/** Whether the room was light when the player last took it in. */
interface Sight {
  wasLit: boolean;
}

/** Runs effects, and describes the room again if its light came or went. */
export function runWatching(stage: Stage, effects: Effect[]): Outcome {
  const sight = { wasLit: stage.adventurer.canSee() };
  const outcome = run(stage, effects, sight);
  if ((outcome === "done" || outcome === "stopped") && stage.adventurer.canSee() !== sight.wasLit) look(stage);
  return outcome;
}

function run(stage: Stage, effects: Effect[], sight: Sight): Outcome {
  for (const effect of effects) {
    const outcome = runOne(stage, effect, sight);
    if (outcome !== undefined && outcome !== "done") return outcome;
  }
  return "done";
}

function runOne(stage: Stage, effect: Effect, sight: Sight): Outcome | undefined {
  const { adventurer } = stage;
  switch (effect.kind) {
    case "cases":
    case "chance": {
      const chosen = caseFor(stage, effect);
      return chosen && run(stage, chosen.run, sight);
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
      sight.wasLit = !look(stage, isNew).dark;
      break;
    }
    case "errand":
      stage.send(effect.errand);
      break;
    case "refuse":
      stage.refuse(effect.refusal);
      return "refused";
    case "stop":
      return "stopped";
    case "end":
      stage.tell({ type: "ended", status: effect.status, text: stage.print(effect.text) });
      return effect.status;
    case "say":
      stage.tell({ type: "said", text: stage.print(effect.text) });
      break;
    case "tell":
      stage.tell(copyOf(effect.event));
      break;
    case "show": {
      const event = sightOf(stage, effect);
      if (event) stage.tell(event);
      break;
    }
    case "trace":
      stage.tell({ type: "traced", origin: { ...effect.origin }, rule: effect.rule });
  }
  return undefined;
}

/** A script is kept for the next time, and whoever is given its events may change them. */
const copyOf = (event: WorldEvent): WorldEvent =>
  "action" in event ? { ...event, action: { ...event.action, things: [...event.action.things] } } : { ...event };

function caseFor(stage: Stage, effect: Effect & { kind: "cases" | "chance" }): Case | undefined {
  if (effect.kind === "chance")
    return stage.dice("fortune").weighted(effect.cases.filter(({ when }) => holds(when, stage.adventurer)));
  for (const each of effect.cases) if (holds(each.when, stage.adventurer)) return each;
  return undefined;
}

function sightOf(stage: Stage, show: Effect & { kind: "show" }): WorldEvent | undefined {
  const { adventurer } = stage;
  const { atlas } = adventurer;
  switch (show.sight) {
    case "room":
      return { type: "looked", scene: sceneOf(adventurer, stage) };
    case "inventory":
      return { type: "carrying", items: carried(adventurer) };
    case "self":
      return { type: "introspected", description: stage.print(atlas.world.self) };
    case "thing": {
      const description = stage.print(atlas.thing(show.thing).description);
      return { type: "examined", item: itemOf(adventurer, show.thing), description };
    }
    case "contents":
      return { type: "searched", item: itemOf(adventurer, show.thing) };
    case "topics": {
      const greeting = stage.print(atlas.thing(show.thing).greeting);
      return { type: "greeted", thing: show.thing, greeting, topics: topicsOf(adventurer, show.thing, false) };
    }
    case "stroll":
      return strollSeen(adventurer, show);
  }
}

function strollSeen(
  adventurer: Adventurer,
  { thing, room, isFollowing }: Extract<Effect, { sight: "stroll" }>,
): WorldEvent | undefined {
  const [from, to] = [adventurer.placeOf(thing), room === HERE ? adventurer.room : room];
  const isLeaving = from === adventurer.room;
  if (isLeaving === (to === adventurer.room) || !adventurer.canSee()) return undefined;
  if (isFollowing) return { type: "followed", thing };
  const { direction } =
    adventurer.atlas.room(adventurer.room).exits.find((exit) => exit.to === (isLeaving ? to : from)) ?? {};
  return { type: isLeaving ? "departed" : "arrived", thing, direction };
}
