import type { JSX } from 'preact';

interface Props<Name> {
  label: string;
  names: readonly Name[];
  current: Name;
  onSelect(name: NoInfer<Name>): void;
  /** The shortcut of each tab. */
  keys?: string;
}

/** A row of tabs that is one stop for the Tab key. The arrows move along it. */
export function Tabs<Name extends string>({ label, names, current, onSelect, keys }: Props<Name>): JSX.Element {
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    const move = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (move === 0) return;
    const index = (names.indexOf(current) + move + names.length) % names.length;
    onSelect(names[index]);
    ((currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name, index) => (
        <button
          type="button"
          role="tab"
          aria-selected={name === current}
          aria-keyshortcuts={keys?.[index]}
          title={keys && `Key: ${keys[index]}`}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onSelect(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
