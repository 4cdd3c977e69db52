import { checkShader } from '@dxcontainer/check';
import { type Diagnostic, DxError } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { sign } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { type FromYamlOptions, fromYaml, toYaml } from '@dxcontainer/yaml';
import type { Fold, SentText } from '../sent-text';
import type { Built } from './built';
import { splitDefinitions } from './definitions';

/** What the user has chosen for building a shader's YAML. The texts are as they were typed. */
export interface YamlChoices {
  signs: boolean;
  document?: string;
  defines?: string;
}

/** A list of more characters, such as a program's bytes, starts folded. */
const maxOpenList = 4000;

/** The YAML that a shader was opened from, or else that of its bytes. */
export function printYaml(bytes: Uint8Array, yaml?: Uint8Array): SentText {
  // The editor counts a line's end as one character, however the file spells it.
  const text = yaml ? decodeTextFile(yaml).replace(/\r\n?/g, '\n') : toYaml(bytes);
  const folds: Fold[] = [];
  for (const { 0: list, index } of text.matchAll(/\[[\s\w,]+\]/g)) {
    if (list.length > maxOpenList) folds.push({ from: index + 1, to: index + list.length - 1 });
  }
  return { text: encodeUtf8(text), folds };
}

export function optionsOf({ document = '', defines }: YamlChoices): FromYamlOptions {
  if (!/^\s*([1-9]\d*)?\s*$/.test(document))
    throw new DxError('yaml-documents', `documents are counted from 1, so there is none called "${document}"`);
  const pairs = splitDefinitions(defines).flatMap((each) => (each.includes('=') ? [each.split(/\s*=\s*(.*)/s)] : []));
  return { docnum: Number(document) || undefined, defines: Object.fromEntries(pairs) };
}

export async function buildYaml(text: Blob, original: Uint8Array, choices: YamlChoices): Promise<Built> {
  const notices: Diagnostic[] = [];
  const written = fromYaml(await text.text(), { ...optionsOf(choices), onNotice: (notice) => notices.push(notice) });
  const container = choices.signs ? sign(written) : written;
  return { container, isSame: equalBytes(container, original), notices: [...checkShader(container), ...notices] };
}
