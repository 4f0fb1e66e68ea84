import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Parts } from "../../web/widgets.tsx";
import type { Location } from "../source/compiler.ts";
import { useStudio } from "./hooks.ts";

/** A line that leads to a place in the source. */
export function Located({ at, children }: { at: Location; children?: ComponentChildren }): VNode {
  const studio = useStudio();
  return (
    <button type="button" class="located" onClick={() => studio.goTo(at)}>
      <code>{[at.file, at.line, at.column].filter(Boolean).join(":")}</code>{" "}
      {typeof children === "string" ? <Parts parts={[children]} /> : children}
    </button>
  );
}

/** A button that asks for files. */
export function FilePicker({
  onPick,
  children,
  ...kind
}: {
  onPick(files: File[]): void;
  children: string;
  accept?: string;
  multiple?: boolean;
  webkitdirectory?: boolean;
}): VNode {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length > 0) onPick(files);
  };
  return (
    <label class="button picker">
      {children}
      <input type="file" onChange={onChange} {...kind} />
    </label>
  );
}

/** A row of tabs, among which the arrow keys move. */
export function Tabs({
  label,
  names,
  chosen,
  onChoose,
}: {
  label: string;
  names: string[];
  chosen: string;
  onChoose(name: string): void;
}): VNode {
  const row = useRef<HTMLDivElement>(null);
  const tabAt = (at: number): HTMLElement | undefined => row.current?.children[at] as HTMLElement | undefined;
  useEffect(() => tabAt(names.indexOf(chosen))?.scrollIntoView({ block: "nearest", inline: "nearest" }), [chosen]);
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step === undefined) return;
    const next = (names.indexOf(chosen) + step + names.length) % names.length;
    onChoose(names[next] as string);
    tabAt(next)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown} ref={row}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** A date and time, as this browser writes them. */
export const dated = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What has just gone wrong, if anything. */
export const Fault = ({ text }: { text: string }): VNode | null =>
  text === "" ? null : (
    <p class="bad" role="alert">
      {text}
    </p>
  );
