import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Question, update } from '../store';
import { Findings } from '../ui/findings';
import type { Fault } from '../worker/faults';

/** Asks for the value of an edit. A refusal is shown in place, so that the value can be put right. */
export function QuestionDialog({ title, hint, value, submit }: Question): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [faults, setFaults] = useState<Fault[]>();
  const [isWaiting, setWaiting] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    input.current?.select();
  }, []);
  const close = (): void => dialog.current?.close();
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setWaiting(true);
    const refusal = await submit(input.current?.value.trim() ?? '');
    setWaiting(false);
    setFaults(refusal);
    if (refusal === undefined) close();
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => update({ question: undefined })}>
      <form onSubmit={onSubmit}>
        <label for="answer">
          <b>{title}</b>
        </label>
        <input
          id="answer"
          class="mono"
          ref={input}
          defaultValue={value}
          required
          autocomplete="off"
          spellcheck={false}
          onInput={() => setFaults(undefined)}
        />
        <p class="muted">{hint}</p>
        <div role="status">
          <Findings items={faults} />
        </div>
        <p class="row">
          <button type="submit" class="primary" disabled={isWaiting}>
            Open the result
          </button>
          <button type="button" onClick={close}>
            Cancel
          </button>
        </p>
      </form>
    </dialog>
  );
}
