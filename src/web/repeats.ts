/** Two taps this close in time and place are one double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };

/**
 * Makes a double click or a held key count once, since what the first press does may slide something else under the second.
 * Players do tap one button twice on purpose, so a second tap is dropped only by what is marked `data-costly`.
 */
export function guardAgainstRepeats(frame: HTMLElement): void {
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  let last: MouseEvent | undefined;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    // A click with no count came from the keyboard.
    if (event.detail === 0 || !target.closest("button, [data-costly]")) return;
    const isSecond =
      last !== undefined &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    const isDoubleClick = event.detail === 2 && (event as PointerEvent).pointerType !== "touch";
    if (isDoubleClick || (isSecond && target.closest("[data-costly]"))) drop(event);
    else last = event;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const presses = event.key === "Enter" || (event.key === " " && (event.target as Element).matches("button"));
    if (event.repeat && presses) drop(event);
  };
  frame.addEventListener("click", onClick, true);
  frame.addEventListener("keydown", onKeyDown, true);
}
