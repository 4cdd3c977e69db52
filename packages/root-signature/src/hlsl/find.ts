import { RootSignatureVersion } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import type { RootSignatureDefinition } from '../definition';
import { Draft } from '../draft';
import { parseInto } from '../parse';
import type { SourceFile, TextError } from '../source';
import { versionStatedAbove } from '../version-comment';
import { findAllCandidates, findCandidates, findNamedCandidates } from './candidates';
import { type Declared, findForEveryProfile } from './every-profile';
import { JoinedText } from './joined-text';
import { type PreprocessOptions, Preprocessor, type SplitFiles } from './preprocess';
import { ProfileTrace } from './profile-trace';
import { parseProfile } from './profiles';
import type { Candidate } from './scan';
import { errorAt, placeOf, type Token } from './tokens';

/** How to read HLSL. */
export interface HlslOptions extends PreprocessOptions {
  /** A value of `RootSignatureVersion`. By default the one that a comment above the text states, or else 1.1. */
  version?: number;
  /** The profile that `__SHADER_TARGET_STAGE` and the like describe, such as `ps_6_6`. */
  target?: string;
  /** Takes this macro or subobject, and nothing else. */
  macro?: string;
  /** Also gives the macros beside attributes and subobjects, and those that other macros are built from. */
  all?: boolean;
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
    preprocessor.doubts.ofUndefined(token) ??
    fail(`${token.text} is not a macro${likely ? `; did you mean ${likely}?` : ''}`)
  );
}

/** The comment may stand in the header that holds the strings, or above their use. */
function versionOf({ tokens, anchor }: Candidate, main: SourceFile): number {
  const [first = anchor] = tokens;
  return (
    versionStatedAbove(first.file, first.start) ??
    versionStatedAbove(anchor.file, anchor.start) ??
    versionStatedAbove(main, 0) ??
    RootSignatureVersion['1.1']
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
  const spelt = tokens.flatMap((token) => [token, ...(token.inner ?? [])]);
  const doubt = spelt.find((token) => token.doubt)?.doubt;
  const empty =
    tokens.length === 0 ? errorAt(anchor, 'expected a root signature in quotes', 'rootsig-syntax') : undefined;
  // A suggestion costs a pass over all macros, so only the first few get one.
  const error = doubt ?? empty ?? (stray && describeStray(stray, preprocessor, position < 20));
  if (error !== undefined) return { origin, name, signature: draft.signature, errors: [error] };
  parseInto(draft, (isBare ? joined.addTokens(tokens) : joined.addStrings(tokens)).text);
  if (isLocal !== undefined) draft.setScope(isLocal);
  const definition = draft.finish(origin, name);
  const unknown = findUnknownName(spelt, definition.errors[0]);
  const cause = unknown && preprocessor.doubts.ofUndefined(unknown);
  return cause === undefined ? definition : { ...definition, errors: [cause] };
}

/** The name at which the grammar failed, if it stood outside quotes and so may be meant as a macro. */
function findUnknownName(tokens: Token[], error: TextError | undefined): Token | undefined {
  if (error?.code !== 'rootsig-syntax') return undefined;
  const { file, start } = error.place;
  return tokens.find((token) => token.kind === 'name' && token.file.name === file && placeOf(token).start === start);
}

/** The root signatures of an HLSL file: its attributes and subobjects, or where it has none, its macros. */
export function findInHlsl(main: SourceFile, options: HlslOptions): RootSignatureDefinition[] {
  const { target, macro, all = false } = options;
  const files: SplitFiles = new Map();
  const missingNames = new Set<string>();
  const find = (trace: ProfileTrace): Declared[] => {
    const preprocessor = new Preprocessor(main, trace, options, files);
    const { missing } = preprocessor.doubts;
    const candidates =
      macro === undefined
        ? (all ? findAllCandidates : findCandidates)(preprocessor, main)
        : findNamedCandidates(preprocessor, main, macro);
    if (candidates.length === 0 && missing.length > 0) {
      throw errorAt(missing[0], `found no root signature, and could not find ${missing[0].text}`, 'include-not-found');
    }
    for (const { text } of missing) missingNames.add(text);
    return candidates.map((candidate, position) => {
      trace.recordSpelling(candidate.tokens);
      const version = options.version ?? versionOf(candidate, main);
      const definition = define(candidate, position, preprocessor, version, options.unchecked);
      return { definition: candidate.isPart ? { ...definition, isPart: true } : definition, anchor: candidate.anchor };
    });
  };
  const definitions =
    target === undefined
      ? findForEveryProfile(find, all)
      : find(new ProfileTrace(parseProfile(target))).map(({ definition }) => definition);
  for (const name of missingNames) options.onMissingInclude?.(name);
  // Some ranges of a table are a piece of a root signature, and not one with errors.
  return all
    ? definitions.filter(({ isPart, errors }) => !isPart || errors[0]?.code !== 'rootsig-syntax')
    : definitions;
}
