import { useLayoutEffect, useRef } from "preact/hooks";

/** Handles keys that are pressed outside any field or dialog. The handler says whether it used the key. */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target as HTMLInputElement;
      // An empty command line has no use for the arrow keys.
      const isTyping =
        target.matches("input, select") &&
        !(target.name === "command" && target.value === "" && event.key.startsWith("Arrow"));
      if (event.ctrlKey || event.metaKey || event.altKey || isTyping || document.querySelector("dialog[open]")) return;
      if (!latest.current(event.key)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener("keydown", listener, true);
    return () => removeEventListener("keydown", listener, true);
  }, []);
}
