import type { VNode } from "preact";
import { asset } from "#assets";
import { wordsOf } from "../../core/words.ts";
import { gamePage, warningsAbout } from "../../publishing/pages.ts";
import { download } from "../../web/download.ts";
import { Button, Dialog } from "../../web/widgets.tsx";
import type { Content } from "../files/files.ts";
import type { Studio } from "../studio.ts";
import { useStudio } from "./hooks.ts";

export const SCHEMA_FILE = "questwright.schema.json";

const stemOf = ({ game }: Studio): string => wordsOf(game?.title ?? "").join("-") || "game";

async function downloadZip(name: string, files: [string, Content][]): Promise<string> {
  download(name, await (await import("../files/zip.ts")).zipped(files));
  return "";
}

/** The source as a folder that the command line takes as it is, with a schema for other editors. */
export function downloadSource(studio: Studio): Promise<string> {
  const files = new Map([[SCHEMA_FILE, asset("schema.json")], ...studio.project.files]);
  return downloadZip(
    `${stemOf(studio)}-source.zip`,
    [...files].map(([path, content]) => [`${stemOf(studio)}/${path}`, content]),
  );
}

function doubtsAbout({ proof: { report, traps }, game }: Studio): string[] {
  const isUnsure = traps.length === 0 && report?.verdict !== "proved" && report?.verdict !== "fair";
  return [
    traps.some(({ meant }) => !meant) && "The game has a dead end, in which a player can get stuck.",
    isUnsure && (report ? `The verdict is ${report.verdict}.` : "The game has not been proved yet."),
    ...(game ? warningsAbout(game) : []),
  ].filter((doubt) => typeof doubt === "string");
}

export function Publish({ onClose }: { onClose(): void }): VNode {
  const studio = useStudio();
  const isBroken = studio.problems.length > 0;
  const publish = (asZip: boolean) => () =>
    studio.attempt(async () => {
      const page = gamePage(await studio.current());
      if (asZip) return downloadZip(`${stemOf(studio)}.zip`, [["index.html", page]]);
      download(`${stemOf(studio)}.html`, page);
      return "";
    });
  return (
    <Dialog title="Publish" onClose={onClose}>
      {isBroken ? (
        <p class="bad">Mend the game's problems first. The source can be downloaded as it is.</p>
      ) : (
        doubtsAbout(studio).map((doubt) => (
          <p key={doubt} class="gold">
            {doubt}
          </p>
        ))
      )}
      <ul class="shelf">
        <li hidden={isBroken}>
          <span>
            <b>One HTML file</b> <small>It works offline, and can be sent to a friend or put on any site.</small>
          </span>
          <Button kind="primary" onClick={publish(false)}>
            Download the page
          </Button>
        </li>
        <li hidden={isBroken}>
          <span>
            <b>A zip with index.html</b> <small>What itch.io and IFComp ask for.</small>
          </span>
          <Button onClick={publish(true)}>Download the zip</Button>
        </li>
        <li>
          <span>
            <b>The source</b> <small>A folder to keep safe, to open here again, or to use with the command line.</small>
          </span>
          <Button onClick={() => studio.attempt(() => downloadSource(studio))}>Download the source</Button>
        </li>
      </ul>
    </Dialog>
  );
}
