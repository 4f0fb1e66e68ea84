/** Keys that hold text for the player. */
export const PROSE = new Set([
  ..."name title author tagline intro goal description appearance greeting text say refuse else win lose".split(" "),
  ..."blurb about alt hints label story giver offer thanks wrong tell verb".split(" "),
]);
/** Keys whose every entry holds such text. */
export const MAPS_OF_PROSE = new Set(["scenery", "replies", "topics", "words", "tips", "messages"]);

/** Whether the value at a path is text for the player. `else` may also hold effects, whose own keys then decide. */
export function isProse(path: readonly (string | number)[]): boolean {
  const [key = "", outer = ""] = path.filter((step) => typeof step === "string").reverse();
  return PROSE.has(key) || MAPS_OF_PROSE.has(outer);
}
