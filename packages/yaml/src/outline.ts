import { expectBytes, expectText } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { identify } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { documentTag } from './document';
import { listMacros } from './syntax/macros';

/** What a reader of YAML may have to choose. */
export interface YamlOutline {
  /** With more than one, `fromYaml` needs `docnum`. */
  documents: number;
  /** The names in `[[NAME]]` and `[[NAME=default]]`, which `defines` fills. */
  macros: string[];
}

/** Counts a text's documents and lists its macros without parsing it, so it also works while the text has errors. */
export function outlineYaml(text: string): YamlOutline {
  expectText(text, 'text');
  const content = text.replace(/^\ufeff?[ \t]*#.*|^%.*/gm, '');
  const documents = content.split(/^\ufeff?(?:---|\.\.\.)(?!\S)/m).filter((piece) => /^\s*[^\s#]/.test(piece));
  return { documents: documents.length, macros: listMacros(content) };
}

/** LLVM's test files put their comments before the tag. */
const headBytes = 65_536;

/** Whether a file starts like the YAML of a container. It tells such files from other YAML in a folder. */
export function mayBeYaml(file: Uint8Array): boolean {
  expectBytes(file, 'file');
  if (identify(file) !== 'unknown') return false;
  if (hasMagic(file, `--- ${documentTag}\n`)) return true;
  const head = decodeTextFile(file.subarray(0, headBytes));
  return /^(?:--- +)?!dxcontainer\b/m.test(head) || (/^Header:/m.test(head) && /\bHash:/.test(head));
}
