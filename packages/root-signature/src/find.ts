import { expectText, type RootSignature, RootSignatureVersion } from '@dxcontainer/format';
import { chooseRootSignature } from './choose';
import type { RootSignatureDefinition } from './definition';
import { Draft } from './draft';
import { findInHlsl, type HlslOptions } from './hlsl/find';
import { isElementWord } from './hlsl/scan';
import { findInMetadata, metadataHead } from './metadata/parse';
import { parseInto } from './parse';
import { SourceFile, textError } from './source';
import { versionStatedAbove } from './version-comment';

/** How to read a text. */
export interface TextOptions extends HlslOptions {
  /** The name of the text, for errors and includes. */
  file?: string;
}

/** The text with its comments blanked, if it is the grammar alone and so needs no preprocessor. */
function bareText({ text }: SourceFile): string | undefined {
  const blanked = text.replace(/\/\/[^\r\n]*|\/\*.*?(\*\/|$)/gs, (comment, closing) =>
    closing === '' ? '"' : ' '.repeat(comment.length),
  );
  if (/["#{]/.test(blanked)) return undefined;
  const [, word, bracket] = /^\s*(\w*)\s*(\(?)/.exec(blanked) as RegExpExecArray;
  const mayBeSlip = !blanked.includes(';') && (bracket !== '' || !blanked.trim().includes('\n'));
  return mayBeSlip || isElementWord(word) ? blanked : undefined;
}

function parseBareText(file: SourceFile, bare: string, options: TextOptions): RootSignatureDefinition {
  const start = bare.search(/\S/);
  if (start < 0) {
    const reason = 'found no root signature: the text is empty or only a comment. An empty one is written RootFlags(0)';
    throw textError('rootsig-not-found', reason, file.place(0, 0));
  }
  const version = options.version ?? versionStatedAbove(file, start) ?? RootSignatureVersion['1.1'];
  const draft = new Draft(version, (span) => file.place(span.start, span.end), options.unchecked);
  parseInto(draft, bare);
  return draft.finish('text');
}

/**
 * The root signatures that a text defines: bare text, HLSL or LLVM IR. Each comes as far as it could be read, with its
 * own errors, which suits an editor. Only what stops the whole file from being read is thrown, as a `DxError`.
 *
 * @example
 * const [{ errors }] = findRootSignatures('CBV(b0, spcae = 1)');
 * errors[0].place.column; // 9
 */
export function findRootSignatures(text: string, options: TextOptions = {}): RootSignatureDefinition[] {
  expectText(text, 'text');
  const isMetadata = metadataHead.test(text);
  const file = new SourceFile(text, options.file, !isMetadata);
  const zero = file.text.indexOf('\0');
  if (zero >= 0) {
    const reason = 'the text holds a zero byte: the file is binary, or UTF-16 without a byte order mark';
    throw textError('not-text', reason, file.place(zero, zero + 1));
  }
  if (isMetadata) return findInMetadata(file, options.version ?? RootSignatureVersion['1.1'], options.unchecked);
  const bare = options.macro === undefined && !options.defines?.length ? bareText(file) : undefined;
  return bare === undefined ? findInHlsl(file, options) : [parseBareText(file, bare, options)];
}

/**
 * The one root signature of a text, or that of the function or subobject `entry`. Throws one `DxError`, with the further
 * ones in `others`, if the text breaks a rule, holds none, or holds several that differ.
 *
 * @example
 * parseRootSignature('[RootSignature("CBV(b0)")] void main() {}').parameters.length; // 1
 */
export function parseRootSignature(text: string, options: TextOptions & { entry?: string } = {}): RootSignature {
  return chooseRootSignature(findRootSignatures(text, options), options.entry).signature;
}
