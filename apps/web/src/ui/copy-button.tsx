import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { report } from '../store';

/** Milliseconds for which the button says that it has copied. */
const confirmation = 2000;

interface Props {
  label?: string;
  /** Stands for what would be copied. When it changes, the button no longer says that it has copied. */
  subject: unknown;
  read(): string;
}

export function CopyButton({ label = 'Copy', subject, read }: Props): JSX.Element {
  const [copied, setCopied] = useState<{ subject: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setCopied(undefined), confirmation);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(read());
      setCopied({ subject });
    } catch {
      report('The browser refused to copy. Select the text and press Ctrl+C.');
    }
  };
  return (
    <button type="button" aria-live="polite" disabled={subject === undefined} onClick={copy}>
      {copied && copied.subject === subject ? 'Copied' : label}
    </button>
  );
}
