const ASCII = /^[ -~]*$/;
const WORD = /[\p{L}\p{N}\p{M}\p{So}]+/gu;

/** Text as it is compared: without case, accents or apostrophes. */
export function fold(text: string): string {
  const plain = ASCII.test(text) ? text : text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain.toLowerCase().replace(/['’]/g, "");
}

export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job.
const CONTROLS = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Removes what a terminal would obey rather than show. Line breaks stay. */
export const printable = (text: string): string =>
  text.search(CONTROLS) < 0 ? text : text.replace(CONTROLS, (control) => (control === "\t" ? " " : ""));

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c". */
export function listed(items: string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** 12345 as "12,345". `toLocaleString` would load locale data, which is slow. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** "1 turn", "2 turns". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** The regular plural of a name: "boxes of matches". */
export function pluralOf(name: string): string {
  const [head = "", ...rest] = name.split(" of ");
  const ending = /(?:s|x|z|ch|sh)$/.test(head) ? "es" : "s";
  return [/[^aeiou]y$/.test(head) ? `${head.slice(0, -1)}ies` : head + ending, ...rest].join(" of ");
}
