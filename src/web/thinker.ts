import { Guide, type Pathfinder } from "../analysis/guide.ts";
import type { Game } from "../engine/game.ts";
import type { State } from "../engine/state.ts";
import { Unready } from "../story/story.ts";

type Way = ReturnType<Guide["wayFrom"]>;

/** The page's own script, which is also the worker's. */
const source = globalThis.document?.currentScript?.textContent;
const MOST_KEPT = 200;

/** Asks a guide in a worker, so that working out a hint never freezes the page. */
export class Thinker implements Pathfinder {
  private readonly ways = new Map<string, Way>();
  private worker: Worker | undefined;

  private readonly waking: ReturnType<typeof setTimeout>;

  constructor(private readonly game: Game) {
    // The worker starts while the player reads, so that a first hint need not wait for it.
    this.waking = setTimeout(() => this.started(), 500);
  }

  wayFrom(state: State): Way {
    const key = JSON.stringify(state.world.facts);
    if (this.ways.has(key)) return this.ways.get(key);
    if (this.ways.size > MOST_KEPT) this.ways.clear();
    throw new Unready(this.ask(state).then((way) => void this.ways.set(key, way)));
  }

  close(): void {
    clearTimeout(this.waking);
    this.worker?.terminate();
  }

  private started(): Worker {
    if (this.worker === undefined) {
      this.worker = new Worker(URL.createObjectURL(new Blob([source ?? ""], { type: "text/javascript" })));
      this.worker.onerror = () => (this.worker = undefined);
      this.worker.postMessage({ game: this.game });
    }
    return this.worker;
  }

  private ask(state: State): Promise<Way> {
    const worker = this.started();
    worker.postMessage({ state });
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(undefined);
    });
  }
}

/** The other end, in the worker. */
export function answerQuestions(): void {
  let guide: Guide;
  self.onmessage = ({ data: { game, state } }) => {
    if (game) guide = new Guide(game);
    else self.postMessage(guide.wayFrom(state));
  };
}
