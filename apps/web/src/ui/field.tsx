import type { JSX } from 'preact';

interface Props {
  label: string;
  example: string;
  value: string | undefined;
  onInput(value: string): void;
}

/** A labelled line of text, for a toolbar. */
export function Field({ label, example, value = '', onInput }: Props): JSX.Element {
  return (
    <label>
      {label}
      <input
        size={example.length + 2}
        placeholder={example}
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
