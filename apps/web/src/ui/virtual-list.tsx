import type { ComponentChild, HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Browsers lay out nothing much taller, so a longer list scrolls more than a pixel for each pixel. */
const maxHeight = 8_000_000;

interface Props extends HTMLAttributes<HTMLDivElement> {
  count: number;
  rowHeight: number;
  renderRow(index: number): ComponentChild;
  /** The row to keep in view. */
  active?: number;
}

/** A list that draws only the rows on screen. */
export function VirtualList({ count, rowHeight, renderRow, active = -1, ...attributes }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [{ scrollTop, height }, setView] = useState({ scrollTop: 0, height: 0 });
  const measure = (): void => {
    if (box.current) setView({ scrollTop: box.current.scrollTop, height: box.current.clientHeight });
  };
  const fullHeight = count * rowHeight;
  const scale = fullHeight > maxHeight ? (fullHeight - height) / (maxHeight - height) : 1;
  const top = Math.max(0, Math.min(scrollTop * scale, fullHeight - height));

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(box.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const [above, below] = [top - active * rowHeight, (active + 1) * rowHeight - top - height];
    if (active < 0 || height === 0 || !box.current || (above <= 0 && below <= 0)) return;
    const isNear = Math.max(above, below) <= 2 * rowHeight;
    box.current.scrollTop = (isNear ? top + (above > 0 ? -above : below) : active * rowHeight - height / 3) / scale;
    measure();
  }, [active, height]);

  const first = Math.floor(top / rowHeight);
  const length = Math.min(count - first, Math.ceil(height / rowHeight) + 1);
  const shift = (scale === 1 ? top : scrollTop) - (top % rowHeight);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the keyboard
    <div tabIndex={0} {...attributes} class={`virtual ${attributes.class ?? ''}`} ref={box} onScroll={measure}>
      <div style={{ height: `${Math.min(fullHeight, maxHeight)}px`, '--row': `${rowHeight}px` }}>
        <div style={{ transform: `translateY(${shift}px)` }}>
          {Array.from({ length }, (_, index) => renderRow(first + index))}
        </div>
      </div>
    </div>
  );
}

/** The rows that a key moves by in a list, or 0. */
export function rowsOfKey(key: string): number {
  const rows: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 24, PageUp: -24, End: 1e9, Home: -1e9 };
  return rows[key] ?? 0;
}
