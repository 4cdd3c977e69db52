import { checkShader, type Finding } from '@dxcontainer/check';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { sign } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import type { StyledText } from '../../code/styled-text';

/** What a shader's YAML comes from: the text that was opened, or else its bytes. */
export interface YamlOrigin {
  bytes: Uint8Array;
  yaml?: Uint8Array;
}

/** A list of more characters is no use in an editor, and would have to cross to the worker at each key. */
const maxListLength = 500_000;

/** The text with a macro in place of each very long list, and the lists. */
function fold({ bytes, yaml }: YamlOrigin): { text: string; lists: Record<string, string> } {
  const lists: Record<string, string> = {};
  let count = 0;
  const text = (yaml ? decodeTextFile(yaml) : toYaml(bytes)).replace(/\[[\s\w,]+\]/g, (list) => {
    if (list.length <= maxListLength) return list;
    const name = `LONG_LIST_${++count}`;
    lists[name] = list;
    return `[[${name}]]`;
  });
  return { text, lists };
}

/** The lines of an error must be those of the editor, so a list is joined into one unless it is to be saved. */
function unfold(text: string, origin: YamlOrigin, keepsLines: boolean): string {
  let lists: Record<string, string> | undefined;
  return text.replace(/\[\[(LONG_LIST_\d+)\]\]/g, (macro, name: string) => {
    lists ??= fold(origin).lists;
    return (keepsLines ? lists[name] : lists[name]?.replace(/\n */g, ' ')) ?? macro;
  });
}

export function printYaml(origin: YamlOrigin): StyledText {
  return { text: encodeUtf8(fold(origin).text) };
}

export function unfoldYaml(text: string, origin: YamlOrigin): StyledText {
  return { text: encodeUtf8(unfold(text, origin, true)) };
}

interface Built {
  bytes: Uint8Array;
  isSame: boolean;
  findings: Finding[];
  notices: string[];
}

export function buildYaml(text: string, origin: YamlOrigin, signs: boolean): Built {
  const notices: string[] = [];
  const written = fromYaml(unfold(text, origin, false), { onNotice: (notice) => notices.push(notice) });
  const bytes = signs ? sign(written) : written;
  return { bytes, isSame: equalBytes(bytes, origin.bytes), findings: checkShader(bytes), notices };
}
