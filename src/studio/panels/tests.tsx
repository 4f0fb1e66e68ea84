import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Complaint, explained } from "../../core/complaint.ts";
import { LIMITS } from "../../core/limits.ts";
import { commandsIn, readTranscript, type Transcript } from "../../core/transcript-file.ts";
import { counted } from "../../core/words.ts";
import { transcriptsBeside } from "../../loader/folder.ts";
import { Button } from "../../web/widgets.tsx";
import { contentIn, freePath, plain, textsIn } from "../files/files.ts";
import type { Playtest } from "../play/playtest.ts";
import { Runner } from "../tasks/runner.ts";
import type { Retest } from "../tasks/tasks.ts";
import { useStudio, useTask } from "./hooks.ts";
import { FilePicker, Located } from "./widgets.tsx";

const MOST_CHANGES = 20;
const TONES: Record<string, string> = { "-": "removed", "+": "added" };

function Outcome({ retest: { path, text, changes, fault }, isCurrent }: { retest: Retest; isCurrent: boolean }): VNode {
  const { project, playtest } = useStudio();
  const replay = (): unknown => playtest?.replay(readTranscript(plain(project.files.get(path) as string)));
  const status = changes.length > 0 ? <b class="bad">has changed</b> : <span class="good">is the same</span>;
  return (
    <div class="outcome">
      <div class="buttons">
        <span>
          <code>{path}</code> {fault ? `cannot be replayed: ${fault}` : status}
        </span>
        {!fault && (
          <Button aria-label={`Play ${path}`} onClick={replay}>
            Play
          </Button>
        )}
        {changes.length > 0 && isCurrent && (
          <Button kind="primary" onClick={() => project.change([[path, text]], `accepting ${path}`)}>
            Accept
          </Button>
        )}
      </div>
      {changes.slice(0, MOST_CHANGES).map(({ line, when, lines }) => (
        <div key={line}>
          <Located at={{ file: path, line }}>{when}</Located>
          <pre class="difference">
            {lines.map((each) => (
              <span key={each} class={TONES[each.charAt(0)]}>{`${each[0]} ${each.slice(1)}\n`}</span>
            ))}
          </pre>
        </div>
      ))}
      {changes.length > MOST_CHANGES && (
        <p class="faint">…and {counted(changes.length - MOST_CHANGES, "more change")}.</p>
      )}
    </div>
  );
}

/** What a player has sent back: a save to carry on from, or a transcript with their notes in it. */
function Feedback({ playtest }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const [sent, setSent] = useState<Transcript>();
  const open = async (file: File): Promise<string> => {
    const content = file.size <= LIMITS.saveBytes ? await contentIn(file) : undefined;
    if (typeof content !== "string")
      throw new Complaint(`"${file.name}" is not a transcript or a save: it is too large, or is not UTF-8 text.`);
    const text = plain(content);
    const isSave = text.trimStart().startsWith("{");
    const transcript = isSave ? undefined : { ...readTranscript(text), ...commandsIn(text) };
    setSent(transcript);
    if (transcript) explained(`"${file.name}" cannot be replayed`, () => playtest.replay(transcript));
    else playtest.loadSave(text);
    return "";
  };
  const notes = [...(sent?.commands.entries() ?? [])].filter(([, typed]) => typed.startsWith("*"));
  return (
    <>
      <h2>From a player</h2>
      <div class="buttons">
        <FilePicker onPick={([file]) => studio.attempt(() => open(file as File))}>
          Open a transcript or a save
        </FilePicker>
        <span class="faint">
          {sent ? `It has ${counted(notes.length, "note")}.` : "A line that a player starts with * is a note to you."}
        </span>
      </div>
      {sent &&
        notes.map(([at, typed]) => (
          <button
            key={at}
            type="button"
            class="located"
            onClick={() => playtest.replay({ ...sent, commands: sent.commands.slice(0, at + 1) })}
          >
            <code>
              after “{sent.commands.findLast((each, before) => before < at && !each.startsWith("*")) ?? "the opening"}”
            </code>{" "}
            {typed.slice(1)}
          </button>
        ))}
    </>
  );
}

/** The game's transcripts, replayed after each edit. */
export function Tests({ playtest }: { playtest: Playtest }): VNode {
  const studio = useStudio();
  const { game } = playtest;
  const { project } = studio;
  const folder = `${transcriptsBeside(project.main)}/`;
  const input = useMemo(
    () => ({
      game,
      transcripts: textsIn(project.files).filter(([path]) => path.startsWith(folder) && /\.txt$/i.test(path)),
    }),
    [game],
  );
  const { result = [], failure, isCurrent } = useTask("retest", input);
  const keep = async (): Promise<string> => {
    if (!playtest.script.includes("\n> ")) throw new Complaint("Play a few moves first.");
    const runner = new Runner();
    const text = await runner.run("record", { game, script: playtest.script }).finally(() => runner.close());
    const path = freePath(`${folder}${playtest.story.state.status === "won" ? "win" : "play"}.txt`, (each) =>
      project.files.has(each),
    );
    project.change([[path, text]]);
    return "";
  };
  return (
    <>
      <div class="buttons">
        <Button onClick={() => studio.attempt(keep)}>Keep this playthrough as a test</Button>
        <span class="faint">{failure ?? (isCurrent ? "" : "Replaying…")}</span>
      </div>
      {result.map((retest) => (
        <Outcome key={retest.path} retest={retest} isCurrent={isCurrent && !studio.isStale} />
      ))}
      <Feedback playtest={playtest} />
    </>
  );
}
