import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { theRule } from "../../assist/wording.ts";
import { grouped } from "../../core/collections.ts";
import { capitalised, counted, figure, fold } from "../../core/words.ts";
import { Button } from "../../web/widgets.tsx";
import { textsIn } from "../files/files.ts";
import { useStudio } from "./hooks.ts";
import { Located } from "./widgets.tsx";

const MOST_SHOWN = 300;

function Query({ label, value, onInput }: { label: string; value: string; onInput(value: string): void }): VNode {
  return (
    <input
      type="search"
      class="query"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}

const Rest = ({ count }: { count: number }): VNode | null =>
  count > MOST_SHOWN ? <p class="faint">…and {figure(count - MOST_SHOWN)} more.</p> : null;

/** Every id and rule, by kind. */
export function Outline(): VNode {
  const studio = useStudio();
  const { definitions, game } = studio;
  const [query, setQuery] = useState("");
  const list = useMemo(() => {
    const rules = (game?.world.rules ?? []).filter(({ shorthand, label }) => !shorthand && !label);
    const all = [
      ...definitions,
      ...rules.map((rule) => ({ ...rule.origin, kind: "rule", id: theRule(rule).replace(/^the rule |`/g, "") })),
    ];
    const found = all.filter(({ id, kind }) => fold(`${kind} ${id}`).includes(fold(query)));
    return [...grouped(found, ({ kind }) => kind)].map(([kind, members]) => (
      <div key={kind}>
        <h2>{capitalised(kind)}</h2>
        <div class="ids">
          {members.slice(0, MOST_SHOWN).map((each) => (
            <Button key={each} onClick={() => studio.goTo(each)}>
              {each.id}
            </Button>
          ))}
        </div>
        <Rest count={members.length} />
      </div>
    ));
  }, [definitions, game, query]);
  return (
    <>
      <Query label="Filter the outline" value={query} onInput={setQuery} />
      {list}
    </>
  );
}

/** Finds text in all of the game's files. */
export function Search(): VNode {
  const { project, definitions, problems } = useStudio();
  const [query, setQuery] = useState("");
  // Each compilation gives new lists, and so a search follows the edits.
  const list = useMemo(() => {
    const found =
      query === ""
        ? []
        : textsIn(project.files).flatMap(([file, text]) =>
            text.split("\n").flatMap((source, at) => {
              const column = source.toLowerCase().indexOf(query.toLowerCase()) + 1;
              return column > 0 ? [{ file, line: at + 1, column, source }] : [];
            }),
          );
    return (
      <>
        <p class="faint" role="status">
          {query && counted(found.length, "line")}
        </p>
        {found.slice(0, MOST_SHOWN).map(({ source, ...at }) => {
          const [from, to] = [at.column - 1, at.column - 1 + query.length];
          return (
            <Located key={at} at={at}>
              {source.slice(Math.max(0, from - 40), from)}
              <mark>{source.slice(from, to)}</mark>
              {source.slice(to, to + 60)}
            </Located>
          );
        })}
        <Rest count={found.length} />
      </>
    );
  }, [query, definitions, problems]);
  return (
    <>
      <Query label="Search all files" value={query} onInput={setQuery} />
      {list}
    </>
  );
}
