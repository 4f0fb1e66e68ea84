import { capitalised, printable } from "../core/words.ts";

export const TEMPLATES = ["adventure", "caves", "rpg"] as const;

/** A template's main file under a title and an IFID of its own, so that its saves are its own. */
export function titled(template: string, name: string): string {
  const title =
    capitalised(
      printable(name)
        .replace(/[-_\s]+/g, " ")
        .trim(),
    ) || "Untitled";
  const hex = (digits: number): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join("");
  // `crypto.randomUUID` is missing from a page that is served without TLS.
  const ifid = `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`.toUpperCase();
  return template.replace(
    /^title:.*/m,
    () => `title: ${JSON.stringify(title)}\nifid: ${ifid} # tells this game from all others; never change it`,
  );
}
