import type { JSX } from 'preact';

interface Props {
  label: string;
  options: string[];
  index: number;
  onSelect(index: number): void;
}

export function Select({ label, options, index, onSelect }: Props): JSX.Element {
  return (
    <select aria-label={label} value={index} onChange={({ currentTarget }) => onSelect(currentTarget.selectedIndex)}>
      {options.map((option, value) => (
        <option value={value}>{option}</option>
      ))}
    </select>
  );
}
