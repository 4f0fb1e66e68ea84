import type { ComponentChildren, VNode } from "preact";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { Button, Parts } from "../../web/widgets.tsx";
import type { Location } from "../source/compiler.ts";
import type { Studio } from "../studio.ts";
import type { InputOf, ResultOf, TaskName } from "../tasks/runner.ts";
import { Runner } from "../tasks/runner.ts";

export const StudioContext = createContext({} as Studio);
export const useStudio = (): Studio => useContext(StudioContext);

/** Gives a way to draw a component again. */
export function useRedraw(): () => void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return () => redraw(undefined);
}

/** Runs a task in a worker whenever its input changes, and gives the latest result, which may be for an earlier input. */
export function useTask<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
): { result?: ResultOf<Name>; failure?: string; isCurrent: boolean } {
  const runner = useMemo(() => new Runner(), []);
  const [outcome, setOutcome] = useState<{ input?: unknown; result?: ResultOf<Name>; failure?: string }>({});
  useEffect(() => {
    runner.run(name, input).then(
      (result) => setOutcome({ input, result }),
      ({ message }: Error) => setOutcome({ input, failure: message }),
    );
    return () => runner.stop();
  }, [input]);
  useEffect(() => () => runner.close(), []);
  return { ...outcome, isCurrent: outcome.input === input };
}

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

/** A drawing that can be zoomed, and that begins small enough to be seen whole where it would still be legible. */
export function Zoomable({
  width,
  height,
  centre,
  children,
}: {
  width: number;
  height: number;
  centre?: { x: number; y: number };
  children: ComponentChildren;
}): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<number>();
  const [room, setRoom] = useState({ clientWidth: 0, clientHeight: 0 });
  const scale = chosen ?? Math.max(0.7, Math.min(1, room.clientWidth / width, room.clientHeight / height));
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      setRoom({ clientWidth: element.offsetWidth - 12, clientHeight: element.offsetHeight - 12 }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (centre)
      frame.current?.scrollTo(centre.x * scale - room.clientWidth / 2, centre.y * scale - room.clientHeight / 2);
  }, [centre?.x, centre?.y, scale, room]);
  return (
    <div class="zoomable">
      <div class="viewport" ref={frame} tabIndex={0}>
        <div style={{ width: `${width * scale}px`, height: `${height * scale}px` }}>
          <div class="drawing" style={{ width: `${width}px`, height: `${height}px`, scale }}>
            {children}
          </div>
        </div>
      </div>
      <div class="zoom">
        <Button aria-label="Zoom out" onClick={() => setChosen(Math.max(0.15, scale / 1.3))}>
          −
        </Button>
        <Button aria-label="Zoom in" onClick={() => setChosen(Math.min(2, scale * 1.3))}>
          +
        </Button>
      </div>
    </div>
  );
}

/** Where to put a box in a drawing. */
export const boxAt = (
  { x, y }: { x: number; y: number },
  { width, height }: { width: number; height: number },
): string => `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px`;

export const dated = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What has just gone wrong, if anything. */
export const Fault = ({ text }: { text: string }): VNode | null =>
  text === "" ? null : (
    <p class="bad" role="alert">
      {text}
    </p>
  );
