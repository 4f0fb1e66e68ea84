// The part of the library that plays. It needs nothing from Node, so it bundles for a browser.
export { Hints } from "../assist/hints/hints.ts";
export { Complaint } from "../core/complaint.ts";
export type { Game } from "../engine/game.ts";
export { type Setup, type State, type Status, start } from "../engine/state.ts";
export { buttons, type Command, type GameEvent, moves, type Step, step } from "../engine/step.ts";
export { type View, view } from "../engine/view.ts";
export { layOut, type Passage } from "../language/passage.ts";
export { type Moment, readSave, writeSave } from "../story/saves/format.ts";
export { type Host, type Reply, Story } from "../story/story.ts";
