import { render, type VNode } from "preact";
import { useRedraw } from "../web/context.ts";
import { applyTheme } from "../web/theme.ts";
import { Library } from "./library.ts";
import { addFiles } from "./panels/file-list.tsx";
import { Welcome } from "./panels/welcome.tsx";
import { Workspace } from "./panels/workspace.tsx";

function StudioPage({ library }: { library: Library }): VNode | null {
  library.onChange = useRedraw();
  const { studio, isOpening } = library;
  if (studio) return <Workspace key={studio} studio={studio} library={library} />;
  return isOpening ? null : <Welcome library={library} />;
}

export function openPage(): void {
  const library = new Library();
  applyTheme();
  addEventListener("beforeunload", (event) => {
    if (library.studio?.project.isAtRisk) event.preventDefault();
  });
  // A file that is dropped would otherwise replace the page.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const { studio } = library;
    if (studio) studio.attempt(() => addFiles(studio, files));
    else library.import(files);
  });
  render(<StudioPage library={library} />, document.getElementById("studio") as HTMLElement);
  library.begin();
}
