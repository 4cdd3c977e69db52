import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Fault } from '../worker/faults';

export const setFaults = StateEffect.define<Fault[]>();

/** Where a fault lies in a text: its own stretch, or else the word at its column. It is empty only on an empty line. */
export function rangeOfFault(
  doc: Text,
  { line = 1, column = 1, start = 0, end = 0 }: Fault,
): { from: number; to: number } {
  const row = doc.line(Math.min(line, doc.lines));
  const from = Math.max(row.from, Math.min(row.from + column - 1, row.to - 1));
  const size = end - start || (/^\w+|^./.exec(row.text.slice(from - row.from))?.[0].length ?? 0);
  return { from, to: Math.min(from + size, doc.length) };
}

function decorate(doc: Text, faults: Fault[]): DecorationSet {
  const ranges = faults
    .filter(({ line }) => line !== undefined)
    .flatMap((fault) => {
      const { from, to } = rangeOfFault(doc, fault);
      const line = Decoration.line({ class: 'faulty' }).range(doc.lineAt(from).from);
      const underline = Decoration.mark({ class: 'fault', attributes: { title: fault.message } });
      return from < to ? [line, underline.range(from, to)] : [line];
    });
  return Decoration.set(ranges, true);
}

/** Underlines faults, and moves them with the text until the next ones come. */
export const faultMarks: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((each) => each.is(setFaults));
    return effect ? decorate(newDoc, effect.value) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
