import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { counted, listed } from "../../core/words.ts";
import { Button, Dialog } from "../../web/widgets.tsx";
import { type Content, isSame } from "../files/files.ts";
import { type Version, versionsOf } from "../files/versions.ts";
import { useStudio } from "./hooks.ts";
import { dated } from "./widgets.tsx";

/** The game as it was at earlier times. Going back to one keeps the present as a version too. */
export function Versions({ onClose }: { onClose(): void }): VNode {
  const studio = useStudio();
  const { project } = studio;
  const [versions, setVersions] = useState<Version[] | string>("Looking…");
  useEffect(() => {
    versionsOf(project.id).then(
      (all) =>
        setVersions(
          all.length > 0
            ? all
            : "There are none yet. One is kept every two minutes as you write, and before each larger change.",
        ),
      ({ message }: Error) => setVersions(`There are none, because ${message}.`),
    );
  }, []);
  const differing = ({ files }: Version): [string, Content][] =>
    [...files].filter(([path, content]) => !isSame(content, project.files.get(path)));
  const restore = (version: Version): void => {
    project.change(differing(version), "going back to an earlier version");
    studio.attempt(() => `The game is as it was on ${dated(version.time)}. What you had is kept under Versions.`);
    onClose();
  };
  const differenceOf = (version: Version): string => {
    const paths = differing(version).map(([path]) => path);
    if (paths.length === 0) return "The same as now";
    return `Differs in ${paths.length > 3 ? counted(paths.length, "file") : listed(paths)}`;
  };
  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      {typeof versions === "string" ? (
        <p class="faint">{versions}</p>
      ) : (
        <ul class="shelf">
          {versions.map((version) => (
            <li key={version.time}>
              <span>
                <b>{dated(version.time)}</b>{" "}
                <small>
                  Before {version.reason}. {differenceOf(version)}.
                </small>
              </span>
              <Button onClick={() => restore(version)}>Go back to this</Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
