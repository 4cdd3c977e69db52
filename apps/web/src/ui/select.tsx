import type { JSX } from 'preact';

interface Props<Value> {
  label: string;
  /** Each value with its text. */
  options: (readonly [value: Value, text: string])[];
  value: Value;
  onSelect(value: Value): void;
}

/** A menu whose choice is a value, never a position, so that it survives a change of the options. */
export function Select<Value extends string>({ label, options, value, onSelect }: Props<Value>): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onSelect(currentTarget.value as Value)}>
      {options.map(([option, text]) => (
        <option value={option}>{text}</option>
      ))}
    </select>
  );
}

/** Options that are shown as their own values. */
export const named = (names: string[]): [string, string][] => names.map((name) => [name, name]);
