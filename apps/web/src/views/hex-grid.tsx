import type { JSX } from 'preact';
import { printOffset, tint } from '../ui/format';
import { rowsOfKey, VirtualList } from '../ui/virtual-list';
import { type Branch, holds } from './byte-tree';

const rowBytes = 16;

interface Props {
  bytes: Uint8Array;
  regions: Branch[];
  cursor: number;
  selected?: Branch;
  pointed?: Branch;
  onSelect(at: number): void;
  onPoint(at?: number): void;
}

function offsetOf({ target }: Event): number | undefined {
  const { at } = (target as HTMLElement).dataset;
  return at === undefined ? undefined : Number(at);
}

export function HexGrid({ bytes, regions, cursor, selected, pointed, onSelect, onPoint }: Props): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const move =
      rowsOfKey(event.key) * rowBytes + Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    if (move === 0) return;
    event.preventDefault();
    onSelect(cursor + move);
  };

  const renderRow = (row: number): JSX.Element => {
    const start = row * rowBytes;
    const cells = Array.from(bytes.subarray(start, start + rowBytes), (byte, index) => {
      const at = start + index;
      const mark = holds(selected, at) ? 'chosen' : holds(pointed, at) ? 'pointed' : byte === 0 ? 'muted' : '';
      const style = tint(regions.findIndex((region) => holds(region, at)));
      return { byte, attributes: { 'data-at': at, class: at === cursor ? `${mark} cursor` : mark, style } };
    });
    return (
      <div class="row mono">
        <span class="muted">{printOffset(start, 6)}</span>
        <span class="bytes">
          {cells.map(({ byte, attributes }) => (
            <span {...attributes}>{printOffset(byte, 2)}</span>
          ))}
        </span>
        <span class="characters" aria-hidden="true">
          {cells.map(({ byte, attributes }) => (
            <span {...attributes}>{byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '·'}</span>
          ))}
        </span>
      </div>
    );
  };

  return (
    <VirtualList
      class="hex"
      role="group"
      aria-label="Bytes"
      count={Math.ceil(bytes.length / rowBytes)}
      rowHeight={20}
      active={Math.floor(cursor / rowBytes)}
      renderRow={renderRow}
      onKeyDown={onKeyDown}
      onClick={(event) => onSelect(offsetOf(event) ?? cursor)}
      onMouseMove={(event) => onPoint(offsetOf(event))}
      onMouseLeave={() => onPoint()}
    />
  );
}
