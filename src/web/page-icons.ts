/** The icons that the page uses of its own accord, by the kind of game that needs them. */
export const PAGE_ICONS = {
  /** For a game that has no icon of its own. */
  emblem: "open-book",
  caves: ["archer", "broadhead-arrow", "gems", "tentacles-skull", "robber", "dust-cloud", "dead-head", "flying-flag"],
  campaign: [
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
    "magnifying-glass",
    "return-arrow",
    "knapsack",
    "upgrade",
    "cauldron",
    "beast-eye",
    "quill-ink",
    "hourglass",
    "run",
    "treasure-map",
    "two-coins",
  ],
};
