import { DxError } from '@dxcontainer/format';
import type { SourceFile } from '../source';
import type { Preprocessor } from './preprocess';
import {
  type Candidate,
  expandMacro,
  isElementWord,
  pickMainMacros,
  scanDeclarations,
  scanMacros,
  stringsOf,
} from './scan';
import { errorAt, type Token } from './tokens';

/** The attributes and subobjects in preprocessed code, or the code itself where it is the text of a root signature. */
function findInCode(tokens: Token[]): Candidate[] {
  const declared = scanDeclarations(tokens);
  if (declared.length > 0) return declared;
  const [anchor, second] = tokens;
  // Words such as SRV(name, 0) also open HLSL whose macros lie in a header, but that has statements.
  const opensElement =
    second?.text === '(' && isElementWord(anchor.text) && !tokens.some(({ text }) => text === ';' || text === '{');
  return anchor?.kind === 'string' || opensElement ? [{ origin: 'text', anchor, tokens }] : [];
}

/** What a file stands for when nothing is picked: what its code states, or else its macros. */
export function findCandidates({ output, macros }: Preprocessor, main: SourceFile): Candidate[] {
  const inCode = findInCode(output);
  return inCode.length > 0 ? inCode : pickMainMacros(scanMacros(macros), main);
}

/** All that can be picked. A macro of an included file counts where the file uses it, or has nothing of its own. */
export function findAllCandidates({ output, macros }: Preprocessor, main: SourceFile): Candidate[] {
  const inCode = findInCode(output);
  const usedInCode = new Set(Array.from(macros.used, ({ name }) => name));
  const found = scanMacros(macros);
  const mainMacros = new Set(inCode.length > 0 ? [] : pickMainMacros(found, main));
  const hasOwn = inCode.length > 0 || found.some(({ anchor }) => anchor.file === main);
  const stated = new Set(inCode.map(stringsOf));
  const isStated = (macro: Candidate): boolean => usedInCode.has(macro.anchor) && stated.has(stringsOf(macro));
  const listed = found.filter(
    (macro) => mainMacros.has(macro) || (macro.isWhole && (!hasOwn || macro.anchor.file === main || isStated(macro))),
  );
  return [...inCode, ...listed];
}

/** The macro or the subobjects of a name. */
export function findNamedCandidates(preprocessor: Preprocessor, main: SourceFile, name: string): Candidate[] {
  const { macros, output } = preprocessor;
  const macro = macros.defined.get(name);
  if (macro !== undefined) return [expandMacro(macros, macro)];
  const subobjects = scanDeclarations(output).filter(({ origin }) => origin === 'subobject');
  const named = subobjects.filter((candidate) => candidate.name === name);
  if (named.length > 0) return named;
  const names = [...pickMainMacros(scanMacros(macros), main), ...subobjects].map((candidate) => candidate.name);
  const others = names.length > 0 ? `; the file has ${names.slice(0, 50).join(', ')}` : '';
  const [missing] = preprocessor.doubts.missing;
  if (missing !== undefined) {
    throw errorAt(
      missing,
      `there is no macro ${name}, and ${missing.text} was not found${others}`,
      'include-not-found',
    );
  }
  throw new DxError('rootsig-not-found', `there is no macro ${name}${others}`, { file: main.name });
}
