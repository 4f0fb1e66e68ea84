import { Guide, type Pathfinder } from "../assist/hints/guide.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { Unready } from "../story/unready.ts";
import { startWorker } from "./worker.ts";

type Question = Parameters<Guide["wayFrom"]>;
type Way = ReturnType<Guide["wayFrom"]>;

/** How many answers are remembered. */
const MOST_KEPT = 200;

/** Asks a guide in a worker, so that working out a hint never freezes the page. Where workers are forbidden, it asks here. */
export class HintWorker implements Pathfinder {
  private readonly ways = new Map<string, Way>();
  private readonly waiting: { question: Question; resolve(way: Way): void }[] = [];
  private helper: Worker | Guide | undefined;

  constructor(private readonly game: Game) {}

  wayFrom(state: State, isSeasoned?: boolean): Way {
    const key = JSON.stringify([state.world.facts, state.streams, state.hero, state.battle?.errand, isSeasoned]);
    if (this.ways.has(key)) return this.ways.get(key);
    if (this.ways.size > MOST_KEPT) this.ways.clear();
    const answer = new Promise<Way>((resolve) => this.ask([state, isSeasoned], resolve));
    throw new Unready(answer.then((way) => void this.ways.set(key, way)));
  }

  close(): void {
    if (this.helper instanceof Guide) return;
    this.helper?.terminate();
  }

  private ask(question: Question, resolve: (way: Way) => void): void {
    const helper = this.started();
    if (helper instanceof Guide) setTimeout(() => resolve(helper.wayFrom(...question)));
    else {
      this.waiting.push({ question, resolve });
      helper.postMessage({ question });
    }
  }

  /** Whichever answers the questions, which is started if there is none. */
  started(): Worker | Guide {
    if (this.helper) return this.helper;
    try {
      const worker = startWorker();
      worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data);
      worker.onerror = () => this.doWithout();
      worker.postMessage({ game: this.game });
      this.helper = worker;
      return worker;
    } catch {
      return this.doWithout();
    }
  }

  private doWithout(): Guide {
    const guide = new Guide(this.game);
    this.helper = guide;
    for (const { question, resolve } of this.waiting.splice(0)) this.ask(question, resolve);
    return guide;
  }
}

/** The other end, in the worker. */
export function answerQuestions(): void {
  let guide: Guide;
  self.onmessage = ({ data: { game, question } }) => {
    if (game) guide = new Guide(game);
    else self.postMessage(guide.wayFrom(...(question as Question)));
  };
}
