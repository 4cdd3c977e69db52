import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** Each group of a pattern is named after the class that it gives. These colour text; the worker's readers parse it. */
const patterns = {
  yaml: /(?<comment>(?<!\S)#.*|^---.*)|(?<type>\w+(?=:(\s|$)))|(?<string>"(\\.|[^"\n])*"|'.*')|(?<keyword>\b(true|false|Signed)\b|\[\[.*?\]\])|(?<number>\b\d[\w.]*(, \d\w*)*)/gm,
  json: /(?<type>"(\\.|[^"\n])*"(?=:))|(?<string>"(\\.|[^"\n])*")|(?<keyword>true|false|null)|(?<number>-?\d[\w.]*)/g,
  code: /(?<comment>\/\/.*|\/\*[\s\S]*?(\*\/|$(?![\s\S]))|^;.*)|(?<string>"(\\.|[^"\n])*")|(?<metadata>![\w.]+|^\s*#\w+)|(?<keyword>\b(if|else|for|while|do|return|struct|typedef|[ct]buffer|static|const|register|export|function|interface|(in)?out|in|switch|case|break|groupshared|Root\w+|DescriptorTable|StaticSampler|CBV|SRV|UAV|Sampler)\b)|(?<type>\b((float|u?int|half|double|bool|void|i32)[\dx]*(_t)?|(RW)?\w*(Texture\w*|Buffer)|Sampler\w+|[A-Z][A-Z\d]*_[A-Z\d_]+)\b)|(?<number>\b\d[\w.]*)/gm,
  listing:
    /(?<comment>(?:;|\/\/).*)|(?<string>"[^"\n]*")|(?<global>@(?:"[^"\n]*"|[-\w.$]+))|(?<local>%(?:"[^"\n]*"|[-\w.$]+))|(?<metadata>[!#][\w.]*)|(?<label>^[\w.]+:)|(?<keyword>^(?:define|declare|attributes|target|dcl_\w+)\b)|(?<type>\b(?:i\d+|half|float|double|void|label|metadata)\b)|(?<opcode>(?<=^ *(?:%\S+ = )?)[a-z]\w*)|(?<number>(?<![\w.])-?\d[\w.+-]*)/gm,
  diff: /(?<added>^\+.*)|(?<removed>^-.*)|(?<metadata>^@@.*)/gm,
};

export type Language = keyof typeof patterns;

type Mark = (from: number, to: number, className: string) => void;

/** Marks only what is on screen, so its cost does not grow with the text. */
export function markVisible(find: (view: EditorView, from: number, to: number, mark: Mark) => void): Extension {
  return EditorView.decorations.of((view) => {
    const ranges: Range<Decoration>[] = [];
    const mark: Mark = (from, to, className) => ranges.push(Decoration.mark({ class: className }).range(from, to));
    for (const { from, to } of view.visibleRanges) find(view, from, to, mark);
    return Decoration.set(ranges, true);
  });
}

export function highlight(language: Language): Extension {
  return markVisible((view, from, to, mark) => {
    for (const { 0: text, index, groups = {} } of view.state.sliceDoc(from, to).matchAll(patterns[language])) {
      mark(from + index, from + index + text.length, Object.keys(groups).find((name) => groups[name]) as string);
    }
  });
}
