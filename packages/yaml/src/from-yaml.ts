import { type Diagnostic, DxError, expectTextOrBytes } from '@dxcontainer/format';
import { placeInText } from '@dxcontainer/format/text';
import { describeFile, describeKind } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { ContainerBuilder } from './build';
import { documentCodec, documentTag } from './document';
import { mayBeYaml } from './outline';
import type { Origins } from './schema/codec';
import { parseWithLibrary } from './syntax/library';
import { fillMacros } from './syntax/macros';
import { type YamlDocument, YamlFault, type YamlNode } from './syntax/node';
import { parsePrintedLines } from './syntax/printed-lines';

/** How to read YAML. */
export interface FromYamlOptions {
  /** The name that errors give to the text. */
  file?: string;
  /** Which document to take, counted from 1. Without it, the text must hold only one. */
  docnum?: number;
  /** The values of `[[NAME]]` macros. */
  defines?: Readonly<Record<string, string>>;
  /** Writes content that is larger than its part's `Size`, as yaml2obj does. */
  unchecked?: boolean;
  /** Is told, once for each reason, what LLVM's YAML states that no container can hold. */
  onNotice?(notice: Diagnostic<'not-writable'>): void;
}

function textOf(yaml: string | Uint8Array, file: string | undefined): string {
  if (typeof yaml === 'string') return yaml;
  const what = mayBeYaml(yaml) ? undefined : describeFile(yaml);
  if (what !== undefined && what !== describeKind('unknown')) {
    throw new DxError('not-yaml', `not YAML: the file is ${what}`, { file, offset: 0 });
  }
  return decodeTextFile(yaml);
}

/** Whether decoding put U+FFFD in place of bytes that are not valid. A file may also hold that character itself. */
function hasBadBytes(yaml: string | Uint8Array, text: string): boolean {
  if (typeof yaml === 'string' || !text.includes('\ufffd')) return false;
  const encoding = yaml[0] === 0xff ? 'utf-16le' : yaml[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    new TextDecoder(encoding, { fatal: true }).decode(yaml);
    return false;
  } catch {
    return true;
  }
}

function pickDocument(documents: YamlDocument[], docnum: number | undefined): YamlNode {
  const count = documents.length;
  if (docnum === undefined && count > 1) {
    throw new YamlFault(
      documents[1].root.at,
      'yaml-documents',
      `the file holds ${count} documents; pick one of 1 to ${count}`,
    );
  }
  const document: YamlDocument | undefined = documents[(docnum ?? 1) - 1];
  if (document === undefined) {
    throw new YamlFault(
      0,
      'yaml-documents',
      count === 0 ? 'the file holds no YAML document' : `there is no document ${docnum}: the file holds ${count}`,
    );
  }
  if (document.tag !== '' && document.tag !== documentTag) {
    throw new YamlFault(document.root.at, 'yaml-tag', `the document is tagged ${document.tag}, and not ${documentTag}`);
  }
  return document.root;
}

/**
 * The container that YAML states: ours, or LLVM's, for which it gives yaml2obj's bytes. Each part is written as it is
 * stated, even where it contradicts the code. Bytes are read as a saved file, in UTF-8 or UTF-16. Throws a `DxError`
 * with the line and column of a fault.
 *
 * @example
 * writeFileSync('shader.dxil', fromYaml(readFileSync('shader.yaml'), { file: 'shader.yaml' }));
 */
export function fromYaml(yaml: string | Uint8Array, options: FromYamlOptions = {}): Uint8Array {
  expectTextOrBytes(yaml, 'yaml');
  const { file, docnum, defines = {}, unchecked = false, onNotice } = options;
  const text = fillMacros(textOf(yaml, file), defines);
  const noticed = new Set<string>();
  const notice = ({ at, reason }: YamlFault): void => {
    if (!noticed.has(reason) && noticed.size < 20) {
      onNotice?.({ code: 'not-writable', severity: 'warning', message: reason, ...placeInText(text, at, file) });
    }
    noticed.add(reason);
  };
  try {
    const origins: Origins = new Map();
    const printed = parsePrintedLines(text);
    const root = pickDocument(
      printed === undefined ? parseWithLibrary(text, hasBadBytes(yaml, text)) : [printed],
      docnum,
    );
    const document = documentCodec.parse(root, origins);
    return new ContainerBuilder(origins, unchecked, notice).build(document);
  } catch (error) {
    throw error instanceof YamlFault ? new DxError(error.code, error.reason, placeInText(text, error.at, file)) : error;
  }
}
