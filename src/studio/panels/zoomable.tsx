import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchSize } from "../../web/resizing.ts";
import { Button } from "../../web/widgets.tsx";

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
  const [space, setSpace] = useState({ x: 0, y: 0 });
  const scale = chosen ?? Math.max(0.7, Math.min(1, space.x / width, space.y / height));
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    return watchSize(element, () => setSpace({ x: element.offsetWidth - 12, y: element.offsetHeight - 12 }));
  }, []);
  useLayoutEffect(() => {
    if (centre) frame.current?.scrollTo(centre.x * scale - space.x / 2, centre.y * scale - space.y / 2);
  }, [centre?.x, centre?.y, scale, space]);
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
