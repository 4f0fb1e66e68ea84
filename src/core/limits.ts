export const LIMITS = {
  sourceBytes: 5 * 1024 * 1024,
  saveBytes: 10 * 1024 * 1024,
  rooms: 5000,
  things: 5000,
  rules: 20000,
  nesting: 32,
  line: 1000,
  dungeonSide: 100,
} as const;
