import { DxError } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { Draft, type RootSignatureDefinition } from '../draft';
import { parseInto } from '../parse';
import type { SourceFile, TextError } from '../source';
import { JoinedText } from './joined-text';
import { type PreprocessOptions, Preprocessor } from './preprocess';
import { type Candidate, expandMacro, isElementWord, scanDeclarations, scanMacros } from './scan';
import { errorAt, type Token } from './tokens';

/** How to read HLSL. */
export interface HlslOptions extends PreprocessOptions {
  /** Takes this macro or subobject, and nothing else. */
  macro?: string;
  /** Skips validation, and takes numbers for words. */
  unchecked?: boolean;
  /** Hears of each include that was not found. */
  onMissingInclude?(name: string): void;
}

function describeStray(token: Token, preprocessor: Preprocessor, suggests: boolean): TextError {
  const { defined } = preprocessor.macros;
  const fail = (reason: string): TextError => errorAt(token, reason, 'rootsig-syntax');
  if (token.text.startsWith('"')) return fail('this string has no closing quote');
  if (token.kind !== 'name') return fail(`expected a string, but found '${token.text.slice(0, 80)}'`);
  const macro = defined.get(token.text);
  if (token.spent) return fail(`the macro ${token.text} expands to itself`);
  if (macro !== undefined) {
    return fail(
      macro.parameters
        ? `the macro ${token.text} takes ${macro.parameters.size} arguments`
        : `${token.text} is used before it is defined`,
    );
  }
  const likely = suggests ? nearest(token.text, defined.keys(), 2) : undefined;
  return (
    preprocessor.doubtAbout(token) ?? fail(`${token.text} is not a macro${likely ? `; did you mean ${likely}?` : ''}`)
  );
}

function define(
  candidate: Candidate,
  position: number,
  preprocessor: Preprocessor,
  version: number,
  unchecked?: boolean,
): RootSignatureDefinition {
  const { origin, name, anchor, tokens, isLocal } = candidate;
  const isBare = origin === 'text' && anchor.kind !== 'string';
  const joined = new JoinedText(anchor);
  const draft = new Draft(version, (span) => joined.locate(span), unchecked);
  const stray = isBare ? undefined : tokens.find(({ kind }) => kind !== 'string');
  const doubt = tokens.flatMap((token) => [token, ...(token.inner ?? [])]).find((token) => token.doubt)?.doubt;
  const empty =
    tokens.length === 0 ? errorAt(anchor, 'expected a root signature in quotes', 'rootsig-syntax') : undefined;
  // A suggestion costs a pass over all macros, so only the first few get one.
  const error = doubt ?? empty ?? (stray && describeStray(stray, preprocessor, position < 20));
  if (error !== undefined) return { origin, name, signature: draft.signature, errors: [error] };
  parseInto(draft, (isBare ? joined.addTokens(tokens) : joined.addStrings(tokens)).text);
  if (isLocal !== undefined) draft.setScope(isLocal);
  return draft.finish(origin, name);
}

function findNamed({ macros, output }: Preprocessor, main: SourceFile, name: string): Candidate[] {
  const macro = macros.defined.get(name);
  if (macro !== undefined) return [expandMacro(macros, macro)];
  const subobjects = scanDeclarations(output).filter(({ origin }) => origin === 'subobject');
  const named = subobjects.filter((candidate) => candidate.name === name);
  if (named.length > 0) return named;
  const names = [...scanMacros(macros, main), ...subobjects].map((candidate) => candidate.name);
  const others = names.length > 0 ? `; the file has ${names.slice(0, 50).join(', ')}` : '';
  throw new DxError('rootsig-not-found', `there is no macro ${name}${others}`, { file: main.name });
}

function findCandidates(preprocessor: Preprocessor, main: SourceFile): Candidate[] {
  const { output: tokens, macros } = preprocessor;
  const declared = scanDeclarations(tokens);
  if (declared.length > 0) return declared;
  const [anchor, second] = tokens;
  // Words such as SRV(name, 0) also open HLSL whose macros lie in a header, but that has statements.
  const opensElement =
    second?.text === '(' && isElementWord(anchor.text) && !tokens.some(({ text }) => text === ';' || text === '{');
  return anchor?.kind === 'string' || opensElement ? [{ origin: 'text', anchor, tokens }] : scanMacros(macros, main);
}

/** The root signatures of an HLSL file: its attributes and subobjects, or where it has none, its macros. */
export function findInHlsl(main: SourceFile, version: number, options: HlslOptions): RootSignatureDefinition[] {
  const preprocessor = new Preprocessor(main, options);
  const { missing } = preprocessor;
  const candidates =
    options.macro === undefined ? findCandidates(preprocessor, main) : findNamed(preprocessor, main, options.macro);
  if (candidates.length === 0 && missing.length > 0) {
    throw errorAt(missing[0], `found no root signature, and could not find ${missing[0].text}`, 'include-not-found');
  }
  for (const name of new Set(missing.map(({ text }) => text))) options.onMissingInclude?.(name);
  return candidates.map((candidate, position) => define(candidate, position, preprocessor, version, options.unchecked));
}
