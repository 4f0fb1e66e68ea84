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

  constructor(private readonly game: Game) {}

  wayFrom(state: State): Way {
    const key = JSON.stringify(state.world.facts);
    if (this.ways.has(key)) return this.ways.get(key);
    if (this.ways.size > MOST_KEPT) this.ways.clear();
    throw new Unready(this.ask(state).then((way) => void this.ways.set(key, way)));
  }

  close(): void {
    this.worker?.terminate();
  }

  private ask(state: State): Promise<Way> {
    const isNew = this.worker === undefined;
    this.worker ??= new Worker(URL.createObjectURL(new Blob([source ?? ""], { type: "text/javascript" })));
    const { worker } = this;
    worker.postMessage({ game: isNew ? this.game : undefined, state });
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
    self.postMessage(guide.wayFrom(state));
  };
}
