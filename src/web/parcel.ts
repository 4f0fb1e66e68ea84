import type { Game } from "../engine/game.ts";

/** What a page is given: one game, and the outlines of the icons that it needs. */
export interface Parcel {
  game: Game;
  icons: Record<string, string>;
  /** Where the other games are, if this page is one of several. */
  gallery?: string;
}

/** The icons that the page uses of its own accord, by the kind of game that needs them. */
export const PAGE_ICONS = {
  always: ["open-book"],
  caves: ["archer", "broadhead-arrow", "gems", "tentacles-skull", "robber", "dust-cloud", "dead-head", "flying-flag"],
  campaign: [
    ...[
      "person",
      "crossed-swords",
      "footsteps",
      "campfire",
      "swap-bag",
      "anvil",
      "scroll-unfurled",
      "compass",
      "cave-entrance",
      "hand",
    ],
    ...[
      "magnifying-glass",
      "return-arrow",
      "knapsack",
      "upgrade",
      "cauldron",
      "beast-eye",
      "quill-ink",
      "hourglass",
      "run",
      "two-coins",
    ],
  ],
};
