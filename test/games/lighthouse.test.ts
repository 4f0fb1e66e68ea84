import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTranscript } from "../../src/core/transcript-file.ts";
import { load } from "../../src/loader/files.ts";
import { play } from "../support/play.ts";

const lighthouse = load("games/lighthouse");

test("the walkthrough wins with every point, and no command in it is wasted on a refusal", () => {
  const story = play(lighthouse);
  for (const command of readTranscript(readFileSync("games/lighthouse/readme.txt", "utf8")).commands) {
    const { state } = story;
    story.say(command);
    expect(story.state, command).not.toBe(state);
  }
  expect(story.view()).toMatchObject({ status: "won", score: lighthouse.world.maxScore });
});
