import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A reference to put on an element, and that element's size in pixels. */
export function useSize<T extends Element>() {
  const element = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size] as const;
}

const ARROWS: Record<string, { right: number; up: number }> = {
  ArrowLeft: { right: -1, up: 0 },
  ArrowRight: { right: 1, up: 0 },
  ArrowUp: { right: 0, up: 1 },
  ArrowDown: { right: 0, up: -1 },
};

/** The way an arrow key points. Such a key is taken, so that it does not scroll the page too. */
export function arrowOf(event: KeyboardEvent) {
  const arrow = ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}
