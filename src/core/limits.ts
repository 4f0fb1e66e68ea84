export const LIMITS = {
  sourceBytes: 5 * 1024 * 1024,
  /** Keys, values, punctuation marks, comments and line ends. Parsing keeps an object for each. */
  tokens: 1_000_000,
  saveBytes: 10 * 1024 * 1024,
  rooms: 5000,
  things: 5000,
  rules: 20000,
  copies: 100,
  /** How many patterns, conditions and effects the kinds, regions and named conditions may stand for in all. */
  expansions: 300_000,
  pictureBytes: 2 * 1024 * 1024,
  allPictureBytes: 30 * 1024 * 1024,
  nesting: 32,
  line: 1000,
  dungeonSide: 100,
} as const;
