/** Calls back now, and whenever an element's size changes. Gives a way to stop. */
export function watchSize(element: Element, onSize: () => void): () => void {
  const observer = new ResizeObserver(onSize);
  observer.observe(element);
  onSize();
  return () => observer.disconnect();
}
