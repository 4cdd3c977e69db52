import type { JSX } from 'preact';
import { printOffset, tint } from '../ui/format';
import { rowsOfKey, VirtualList } from '../ui/virtual-list';
import { type Branch, listOpen } from './byte-tree';

interface Props {
  root: Branch;
  selected?: Branch;
  onSelect(node: Branch, isOpen?: boolean): void;
  onPoint(node?: Branch): void;
}

export function FieldTree({ root, selected, onSelect, onPoint }: Props): JSX.Element {
  const rows = listOpen(root);
  const active = rows.indexOf(selected as Branch);

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = rowsOfKey(event.key);
    if (move !== 0) onSelect(rows[Math.max(0, Math.min(active + move, rows.length - 1))]);
    else if (selected && event.key === 'ArrowRight') onSelect(selected, true);
    else if (selected && event.key === 'ArrowLeft') {
      onSelect(!selected.isOpen && selected.parent?.parent ? selected.parent : selected, false);
    } else return;
    event.preventDefault();
  };

  const renderRow = (index: number): JSX.Element => {
    const node = rows[index];
    const { path, label, value, problem, hasChildren, isOpen = false, offset } = node;
    return (
      // biome-ignore lint/a11y: the tree has the focus, and handles the keys
      <div
        role="treeitem"
        id={index === active ? 'active-field' : undefined}
        class={`item mono ${index === active ? 'selected' : ''}`}
        style={`${tint(path[0])};padding-left:${path.length * 14 - 6}px`}
        aria-level={path.length}
        aria-selected={index === active}
        aria-expanded={hasChildren ? isOpen : undefined}
        onClick={() => onSelect(node, !isOpen)}
        onMouseMove={() => onPoint(node)}
      >
        <span class={path.length === 1 ? 'badge tinted' : ''}>{label}</span>
        <span class={`fill clip ${problem ? 'error toned' : 'value'}`}>{problem ?? value}</span>
        <span class="muted">{printOffset(offset)}</span>
      </div>
    );
  };

  return (
    <VirtualList
      role="tree"
      aria-label="Fields"
      aria-activedescendant={active < 0 ? undefined : 'active-field'}
      count={rows.length}
      rowHeight={22}
      active={active}
      renderRow={renderRow}
      onKeyDown={onKeyDown}
      onMouseLeave={() => onPoint()}
    />
  );
}
