import type { VNode } from "preact";
import type { DeadEnd } from "../../check/report.ts";
import { VERDICTS } from "../../check/verdicts.ts";
import { counted } from "../../core/words.ts";
import { Button } from "../../web/widgets.tsx";
import type { Project } from "../files/project.ts";
import type { Location } from "../source/compiler.ts";
import { type Proof, remarksOn } from "../studio.ts";
import { useStudio } from "./hooks.ts";
import { Located } from "./widgets.tsx";

/** The files on disk may have changed unseen, so no verdict can be given of them. */
const isDisconnected = ({ isCutOff, store }: Project): boolean => isCutOff && Boolean(store.folder);

const Findings = ({ findings }: { findings: (Location & { message: string })[] }): VNode => (
  <>
    {findings.map((finding) => (
      <Located key={finding} at={finding}>
        {finding.message}
      </Located>
    ))}
  </>
);

function Trap({ trap }: { trap: DeadEnd }): VNode {
  const { playtest } = useStudio();
  return (
    <div class="trap">
      <div>
        <Findings findings={trap.reasons} />
      </div>
      {/* Commands from which a fight is missing cannot be played. */}
      {!trap.fightsGranted && (
        <Button kind={trap.meant ? undefined : "primary"} onClick={() => playtest?.playOut(trap)}>
          Play the dead end
        </Button>
      )}
    </div>
  );
}

function Headline(): VNode {
  const { proof, problems, project, playtest } = useStudio();
  const { report, traps, failure } = proof;
  if (isDisconnected(project)) return <p class="bad">Not connected, so edits on disk are not seen: {project.fault}.</p>;
  if (problems.length > 0)
    return (
      <p>
        <b class="bad">{counted(problems.length, "problem")}</b> {playtest && "The last good version is still running."}
      </p>
    );
  const verdict = report?.verdict ?? (traps.length > 0 ? "dead-end" : undefined);
  if (verdict === undefined) return <p class="faint">{failure ?? "Checking…"}</p>;
  const { tone, meaning } = VERDICTS[verdict];
  return (
    <p>
      <b class={tone}>{verdict}</b> {meaning} {!report && !failure && <span class="faint">Looking for more…</span>}
    </p>
  );
}

/** The game's problems or, if it has none, what the prover has shown of it. Nothing here is of an earlier version. */
export function Verdict(): VNode {
  const { proof, problems, project, playtest } = useStudio();
  const known: Proof = isDisconnected(project) ? { traps: [] } : proof;
  const { walkthrough, seed, fightsGranted, shown = [], assumes = [], endings = [] } = known.report ?? {};
  const unreached = endings
    .filter(({ isImpossible }) => isImpossible)
    .map((ending) => ({ ...ending, message: "This ending cannot be reached." }));
  return (
    <section class="verdict" aria-label="Verdict" tabIndex={0}>
      <div class="headline" role="status">
        <Headline />
        {walkthrough && !fightsGranted && (
          <Button onClick={() => playtest?.replay({ seed, commands: walkthrough })}>Play a win</Button>
        )}
      </div>
      <Findings findings={problems} />
      {known.traps.map((trap) => (
        <Trap key={trap} trap={trap} />
      ))}
      <Findings findings={[...remarksOn(known), ...unreached]} />
      {[...shown, ...assumes].map((line) => (
        <p key={line} class="faint">
          {line}
        </p>
      ))}
    </section>
  );
}
