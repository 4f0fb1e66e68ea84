// Bundle this as bundle.js, after compile.js has written game.json.
import { layOut, Story } from "questwright/play";
import game from "./game.json";

const story = new Story(game, { seed: String(Date.now()) });
const input = document.querySelector("input");
const show = (passages) => document.querySelector("pre").append(`${layOut(passages)}\n\n`);

show([...story.opening(), ...story.prompt()]);
input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { passages, before } = story.enter(input.value);
  show([...passages, ...story.prompt(before)]);
  input.value = "";
});
