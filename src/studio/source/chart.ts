import { Graph, layout } from "@dagrejs/dagre";
import type { Game } from "../../engine/game.ts";
import { type Puzzle, puzzlesIn } from "./puzzles.ts";

/** Puzzles as boxes, with an arrow from each to those that need it. Positions are of centres. */
export interface Chart {
  width: number;
  height: number;
  boxes: (Pick<Puzzle, "label" | "origin" | "kind"> & { x: number; y: number; needs: string[] })[];
  /** Each is the points of a line. */
  arrows: { x: number; y: number }[][];
  /** How many puzzles there was no room for. */
  omitted: number;
}

const MOST_BOXES = 200;

/** Lays out a game's puzzles, in boxes of one size. */
export function chartOf(game: Game, size: { width: number; height: number }): Chart {
  const all = puzzlesIn(game);
  const puzzles = all.slice(0, MOST_BOXES);
  const graph = new Graph().setGraph({ nodesep: 14, ranksep: 26, marginx: 12, marginy: 12 });
  for (const at of puzzles.keys()) graph.setNode(`${at}`, { ...size });
  for (const [at, { needs }] of puzzles.entries())
    for (const need of needs) graph.setEdge(`${puzzles.indexOf(need)}`, `${at}`, {});
  layout(graph);
  const { width = 0, height = 0 } = puzzles.length > 0 ? graph.graph() : {};
  return {
    width,
    height,
    boxes: puzzles.map(({ label, origin, kind, needs }, at) => {
      const { x, y } = graph.node(`${at}`);
      return { label, origin, kind, x, y, needs: needs.map((each) => each.label) };
    }),
    arrows: graph.edges().map((edge) => graph.edge(edge).points),
    omitted: all.length - puzzles.length,
  };
}
