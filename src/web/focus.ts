/**
 * When the focused button is taken away, moves the focus to the part of the screen that held it, or else to the choices or
 * the story. It would otherwise fall back to the top of the page.
 */
export function keepFocusIn(root: HTMLElement): void {
  let focused: Element | undefined;
  let part: HTMLElement | null | undefined;
  const note = ({ target }: Event): void => {
    focused = target as Element;
    part = focused.parentElement?.closest<HTMLElement>("[tabindex], dialog");
  };
  const observer = new MutationObserver(() => {
    if (focused?.isConnected !== false || document.activeElement !== document.body) return;
    const others = [".choices", ".log", "button"].map((each) => root.querySelector<HTMLElement>(each));
    [part, ...others].find((each) => each?.isConnected)?.focus({ preventScroll: true });
  });
  root.addEventListener("focusin", note);
  observer.observe(root, { childList: true, subtree: true });
}

/** Whether something belongs to the page around a game's frame, as the studio's editor does. */
export const isElsewhere = (target: EventTarget | null, frame: Element | null | undefined): boolean =>
  target !== document.body && !frame?.contains(target as Node);
