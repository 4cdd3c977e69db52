import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { parseOffset, printHex } from '../ui/format';
import { type Branch, createRoot, lineageOf, loadChildren, locate } from './byte-tree';
import { FieldTree } from './field-tree';
import { HexGrid } from './hex-grid';

/** Bytes beside their fields. Pointing at either shows the other. */
export function Hex({ bytes, start = 0 }: { bytes: Uint8Array; start?: number }): JSX.Element {
  const root = useMemo(() => createRoot(bytes), [bytes]);
  const [{ cursor, selected }, setSelection] = useState<{ cursor: number; selected?: Branch }>({ cursor: 0 });
  const [pointed, setPointed] = useState<Branch>();
  // A node that is loaded answers sooner than one that was asked for before it.
  const latest = useRef({ select: 0, point: 0 }).current;

  const selectByte = async (wanted: number): Promise<void> => {
    const turn = ++latest.select;
    const at = Math.max(0, Math.min(wanted, bytes.length - 1));
    const node = await locate(bytes, root, at);
    if (turn !== latest.select) return;
    for (const above of lineageOf(node.parent)) above.isOpen = true;
    setPointed(undefined);
    setSelection({ cursor: at, selected: node });
  };

  const selectNode = async (node: Branch, isOpen = node.isOpen): Promise<void> => {
    const turn = ++latest.select;
    node.isOpen = isOpen && node.hasChildren;
    if (node.isOpen) await loadChildren(bytes, node);
    if (turn !== latest.select) return;
    setPointed(undefined);
    setSelection({ cursor: node.offset, selected: node });
  };

  const point = async (at?: number | Branch): Promise<void> => {
    const turn = ++latest.point;
    const node = typeof at === 'number' ? await locate(bytes, root, at) : at;
    if (turn === latest.point) setPointed(node);
  };

  useLayoutEffect(() => void selectByte(start || cursor), [root, start]);

  const shown = pointed ?? selected;
  const lineage = lineageOf(shown);
  const goTo = ({ key, currentTarget }: KeyboardEvent): void => {
    const input = currentTarget as HTMLInputElement;
    input.setCustomValidity('');
    if (key !== 'Enter') return;
    const at = parseOffset(input.value.trim());
    if (at < bytes.length) return void selectByte(at);
    input.setCustomValidity(
      Number.isNaN(at) ? 'Give an offset as 212, 0xd4 or 0000d4.' : `The file has only ${bytes.length} bytes.`,
    );
    input.reportValidity();
  };
  return (
    <div class="column fill">
      <div class="toolbar">
        <output class="grow clip mono">
          {lineage.map(({ label }) => label).join(' › ')} <b>{shown?.value}</b>{' '}
          <span class="error toned">{lineage.findLast(({ problem }) => problem)?.problem}</span>
        </output>
        <span class="muted">{shown && `${shown.size} B at ${shown.offset} (0x${printHex(shown.offset)})`}</span>
        <input data-find aria-label="Go to an offset" placeholder="Go to 212 or 0xd4  /" onKeyDown={goTo} />
      </div>
      {root.children?.length ? (
        <div class="split hex-split">
          <HexGrid
            {...{ bytes, cursor, selected, pointed }}
            regions={root.children}
            onSelect={selectByte}
            onPoint={point}
          />
          <FieldTree root={root} selected={selected} onSelect={selectNode} onPoint={point} />
        </div>
      ) : null}
    </div>
  );
}
