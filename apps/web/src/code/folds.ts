import { type Extension, type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Fold } from '../worker/sent-text';

export const setFolds = StateEffect.define<Fold[]>();

class Placeholder extends WidgetType {
  constructor(private readonly lines: number) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const element = Object.assign(document.createElement('span'), {
      className: 'folded',
      textContent: `show ${this.lines} lines`,
    });
    element.onclick = () => view.dispatch({ selection: { anchor: view.posAtDOM(element) + 1 } });
    return element;
  }
}

const countLines = (doc: Text, from: number, to: number): number => doc.lineAt(to).number - doc.lineAt(from).number + 1;

/** A fold only hides text: what is copied, searched and built still holds it. It opens when the cursor enters it. */
export const folds: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(folded, { changes, effects, newDoc, newSelection }) {
    const ranges = effects.find((effect) => effect.is(setFolds))?.value as Fold[] | undefined;
    const hide = ({ from, to }: Fold): Range<Decoration> =>
      Decoration.replace({ widget: new Placeholder(countLines(newDoc, from, to)) }).range(from, to);
    if (ranges) return Decoration.set(ranges.map(hide));
    const { head } = newSelection.main;
    return folded
      .update({ filter: (from, to) => !changes.touchesRange(from, to) })
      .map(changes)
      .update({ filter: (from, to) => head <= from || head >= to });
  },
  provide: (field) => EditorView.decorations.from(field),
});
