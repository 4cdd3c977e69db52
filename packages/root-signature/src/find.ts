import { type RootSignature, RootSignatureVersion } from '@dxcontainer/format';
import { chooseRootSignature } from './choose';
import { Draft, type RootSignatureDefinition } from './draft';
import { findInHlsl, type HlslOptions } from './hlsl/find';
import { isElementWord } from './hlsl/scan';
import { findInMetadata, metadataHead } from './metadata/parse';
import { parseInto } from './parse';
import { versionInComment } from './print';
import { SourceFile, textError } from './source';

/** How to read a text. */
export interface TextOptions extends HlslOptions {
  /** The name of the text, for errors and includes. */
  file?: string;
  /** A value of `RootSignatureVersion`, for a text that states none. By default 1.1. */
  version?: number;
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

/**
 * The root signatures that a text defines: bare text, HLSL or LLVM IR. Each comes with its own errors. Only what stops
 * the whole file from being read is thrown, and that too has a `TextPlace`.
 */
export function findRootSignatures(text: string, options: TextOptions = {}): RootSignatureDefinition[] {
  const version = options.version ?? versionInComment(text) ?? RootSignatureVersion['1.1'];
  const isMetadata = metadataHead.test(text);
  const file = new SourceFile(text, options.file, !isMetadata);
  const zero = file.text.indexOf('\0');
  if (zero >= 0) {
    const reason = 'the text holds a zero byte: the file is binary, or UTF-16 without a byte order mark';
    throw textError('not-text', reason, file.place(zero, zero + 1));
  }
  if (isMetadata) return findInMetadata(file, version, options.unchecked);
  const bare = options.macro === undefined && !options.defines?.length ? bareText(file) : undefined;
  if (bare === undefined) return findInHlsl(file, version, options);
  const draft = new Draft(version, ({ start, end }) => file.place(start, end), options.unchecked);
  parseInto(draft, bare);
  return [draft.finish('text')];
}

/** The one root signature of a text, or that of the function or subobject `entry`. Every error is thrown as one. */
export function parseRootSignature(text: string, options: TextOptions & { entry?: string } = {}): RootSignature {
  return chooseRootSignature(findRootSignatures(text, options), options.entry).signature;
}
