import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Part } from "../language/passage.ts";
import type { Picture } from "../rules/world/world.ts";
import { usePage, useSession } from "./context.ts";

/** The first of these icons that the page has, or nothing. */
export function Icon({
  of,
  colour,
}: {
  of: string | undefined | (string | undefined)[];
  colour?: string;
}): VNode | null {
  const { icons } = usePage();
  const name = [of].flat().find((each) => each !== undefined && Object.hasOwn(icons, each));
  if (name === undefined) return null;
  return (
    <svg class="icon" viewBox="0 0 256 256" aria-hidden="true" style={colour && { color: colour }}>
      <path d={icons[name]} />
    </svg>
  );
}

/** Whatever a plain string has in backticks is a command. */
const withCommands = (text: string): ComponentChildren =>
  text.split(/`([^`]+)`/).map((piece, i) =>
    i % 2 ? (
      <span key={i} class="command">
        {piece}
      </span>
    ) : (
      piece
    ),
  );

function shown(part: Part): ComponentChildren {
  if (typeof part === "string") return withCommands(part);
  const { tone, text, isDecor } = part;
  if (tone === "mark") return null;
  if (tone === "italic") return <em>{text}</em>;
  if (tone.includes("bold")) return <strong>{tone === "bold" ? text : <em>{text}</em>}</strong>;
  return (
    <span class={tone} aria-hidden={isDecor}>
      {text}
    </span>
  );
}

/** Text with its tones. It is only ever put in the page as text. */
export const Parts = ({ parts }: { parts: Part[] | undefined }): VNode => <>{parts?.map(shown)}</>;

export function Panel({
  title,
  kind = "",
  children,
}: {
  title: string;
  kind?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`panel ${kind}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Gauge({ label, now, most, tone }: { label: string; now: number; most: number; tone: string }): VNode {
  return (
    <div class={`gauge ${tone}-fill`}>
      <span class="track" aria-hidden="true">
        <span style={{ width: `${(100 * now) / Math.max(1, most)}%` }} />
      </span>
      <span class="amount">
        {now}/{most} {label}
      </span>
    </div>
  );
}

/** A modal dialog, which is open for as long as it is drawn. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, is what gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <button type="button" class="close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

export function Button({
  onClick,
  kind,
  children,
  ...rest
}: {
  onClick(): void;
  kind?: string;
  children: ComponentChildren;
  "aria-pressed"?: boolean;
  "aria-label"?: string;
  "aria-disabled"?: boolean;
  "aria-expanded"?: boolean;
}): VNode {
  return (
    // Pressing a button must not take the focus from the command line, or a phone's keyboard would close.
    <button type="button" class={kind} onClick={onClick} onMouseDown={(event) => event.preventDefault()} {...rest}>
      {children}
    </button>
  );
}

/** Stands in for a form, which the sandboxed frames of game sites may forbid: Enter in any field submits it. */
export function Fields({
  kind,
  onSubmit,
  children,
}: {
  kind: string;
  onSubmit(): void;
  children: ComponentChildren;
}): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onSubmit();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the fields inside it.
    <div class={kind} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}

export function Illustration({ picture }: { picture: Picture | undefined }): VNode | null {
  const { pictures } = useSession().game;
  return picture && pictures ? <img class="picture" src={pictures[picture.file]} alt={picture.alt} /> : null;
}
