import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { Fault } from '../worker/faults';

export const setFaults = StateEffect.define<readonly Fault[]>();

/** Where a fault lies in a text: its own stretch, or the word at its column, or else its line. */
export function rangeOfFault(doc: Text, { line = 1, column, start = 0, end = 0 }: Fault): { from: number; to: number } {
  const row = doc.line(Math.max(1, Math.min(line, doc.lines)));
  if (column === undefined) return { from: row.to - row.text.trimStart().length, to: row.to };
  const from = Math.max(row.from, Math.min(row.from + column - 1, row.to - 1));
  const size = end - start || (/^[%@!]?[\w.]+|^./.exec(row.text.slice(from - row.from))?.[0].length ?? 0);
  return { from, to: Math.min(from + size, doc.length) };
}

function decorate(doc: Text, faults: readonly Fault[]): DecorationSet {
  const ranges = faults
    .filter(({ line, severity }) => line !== undefined && severity !== 'note')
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
