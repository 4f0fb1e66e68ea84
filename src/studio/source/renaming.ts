import { isPair, isScalar, type Scalar, visit } from "yaml";
import { grouped } from "../../core/collections.ts";
import { Complaint } from "../../core/complaint.ts";
import { withArticle } from "../../core/words.ts";
import { entries, spotOf } from "../../loader/positions.ts";
import type { Problem } from "../../loader/problems.ts";
import { isProse } from "../../loader/prose.ts";
import { ID } from "../../loader/register.ts";
import { isSaved } from "../../loader/renamed.ts";
import { type Edit, type Files, plain, type Source, spliced } from "../files/files.ts";
import type { Compiler, Definition } from "./compiler.ts";
import { insertion, offsetOf, parsed } from "./splicing.ts";

/** The loader reports only so many problems at once, and one may hide another. */
const MOST_ROUNDS = 12;

const LETTER = "[\\p{L}\\p{N}\\p{M}_]";
const wordPattern = (id: string): RegExp => new RegExp(`(?<!${LETTER}-?)${id}(?!-?${LETTER})`, "gu");

/** Whether a word is an id, given the key that it is under and what stands before and after it. */
function isReference(path: string[], before: string, after: string): boolean {
  const key = path.at(-1);
  if (isProse(path)) return /\{(?:(?!first|cycle|random)[^{}:|]*)$/.test(before);
  // A pattern begins with its verb, unless it is an order, and ends with any words in quotes.
  if (key === "on" || key === "after")
    return (/\w/.test(before) || after.startsWith(",")) && !/\s\\?["“][^"”]*$/.test(before);
  return !/\bis (?:not )?$/.test(before) && !after.startsWith("(");
}

/** The uses of an id in the scalars that hold some offsets. */
function usesIn(text: string, offsets: number[], id: string): number[] {
  const uses: number[] = [];
  visit(parsed(text), {
    Scalar(role, { range }: Scalar, ancestors) {
      const [from = 0, to = 0] = range ?? [];
      if (!offsets.some((offset) => from <= offset && offset < to)) return;
      const source = text.slice(from, to);
      const path = ancestors.flatMap((each) => (isPair(each) && isScalar(each.key) ? [String(each.key.source)] : []));
      const all = [...source.matchAll(wordPattern(id))].map(({ index }) => index);
      const likely = all.filter(
        (at) => role === "key" || isReference(path, source.slice(0, at), source.slice(at + id.length)),
      );
      // The loader has said that the id is in here, so if it is here only once, that is it.
      uses.push(...(all.length === 1 ? all : likely).map((at) => from + at));
    },
  });
  return uses;
}

/**
 * Gives an id a new name wherever it is used, and says so under `renamed`, for old saves. Only the loader knows which words are
 * ids, so this renames the declaration and then mends each use that the loader complains of.
 */
export function renamed(compiler: Compiler, source: Source, { id, kind, ...declared }: Definition, to: string): Files {
  const before = compiler.compile(source);
  if (before.problems.length > 0) throw new Complaint("Mend the game's problems before you rename anything.");
  if (!ID.test(to)) throw new Complaint('An id holds only letters, digits, "_" and "-".');
  const rival = before.definitions?.find((each) => each.id === to && each.kind === kind);
  if (rival) throw new Complaint(`"${to}" is already the id of ${withArticle(kind)}, at ${rival.file}:${rival.line}.`);
  const files = new Map(source.files);
  const textOf = (file: string): string => plain(files.get(file) as string);
  const edit = (file: string, edits: Edit[]): unknown => files.set(file, spliced(files.get(file) as string, edits));
  const replace = (file: string, offsets: number[]): unknown =>
    edit(
      file,
      offsets.map((from) => ({ from, to: from + id.length, insert: to })),
    );
  const problemsNow = (): Problem[] => compiler.compile({ ...source, files }).problems;

  // An earlier renaming that this one undoes is turned round.
  const undone = compiler.findings.parts
    ?.flatMap((part) => entries(part.renamed))
    .find(({ key, entry }) => entry.value === id && key.value.split(".").at(-1) === to);
  replace(declared.file, [offsetOf(textOf(declared.file), declared)]);
  if (undone) {
    const { file, line, column } = spotOf(undone.key, to);
    const from = offsetOf(textOf(file), { line, column });
    edit(file, [{ from, to: from + to.length, insert: id }]);
  }
  for (let round = 0, problems = problemsNow(); problems[0]; round++, problems = problemsNow()) {
    const about = grouped(
      problems.filter(({ message }) => wordPattern(id).test(message)),
      ({ file }) => file,
    );
    const uses = [...about].map(
      ([file, spots]) =>
        [
          file,
          usesIn(
            textOf(file),
            spots.map((spot) => offsetOf(textOf(file), spot)),
            id,
          ),
        ] as const,
    );
    const [{ file, line, message }] = problems;
    if (round === MOST_ROUNDS || uses.every(([, offsets]) => offsets.length === 0))
      throw new Complaint(`Nothing was renamed, because it would leave a problem at ${file}:${line}. ${message}`);
    for (const [each, offsets] of uses) replace(each, offsets);
  }
  if (!undone && isSaved(kind)) {
    const isShared = before.definitions?.some((each) => each.id === id && each.kind !== kind);
    edit(source.main, [
      insertion(textOf(source.main), ["renamed", isShared ? `${kind.replace(" ", "_")}.${id}` : id], to),
    ]);
  }
  return new Map([...files].filter(([path, content]) => content !== source.files.get(path)));
}
