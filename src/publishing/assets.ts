import { readFileSync } from "node:fs";

/** A file that the build put in `dist/web`. In the studio, `#assets` names a module that reads them from the page. */
export const asset = (name: string): string => readFileSync(new URL(`web/${name}`, import.meta.url), "utf8");
