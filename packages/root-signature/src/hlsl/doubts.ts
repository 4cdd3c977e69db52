import type { TextError } from '../source';
import { errorAt, type Token } from './tokens';

/** Names that only a compiler defines, so that no header would. */
const compilerNames =
  /^__(?:cplusplus|spirv__|has_\w+|clang\w*|hlsl_\w+|(?:HLSL|DXC|SHADER|SPIRV|XBOX)_\w+|(?:PSSL|GNUC|INTELLISENSE|RESHARPER|SLANG|METAL_VERSION)__)$/;

/**
 * What is not certain once an include was not found. That file may define any name that has no definition, so a
 * conditional on such a name may go either way, and so may every macro that its branches define. A doubt is the error
 * to report if it reaches a root signature. Most never do.
 */
export class Doubts {
  /** The includes that were not found. */
  readonly missing: Token[] = [];
  private readonly byMacro = new Map<string, TextError>();

  /** The doubt about a name that has no definition. */
  ofUndefined(name: Token): TextError | undefined {
    if (this.missing.length === 0 || compilerNames.test(name.text)) return undefined;
    const files = this.missing.slice(0, 5).map(({ text }) => text);
    const reason = `the root signature depends on ${name.text}, which an include that was not found may define: ${files.join(', ')}`;
    return this.ofMacro(name) ?? errorAt(name, reason, 'include-not-found');
  }

  /** The doubt about the last `#define` or `#undef` of a name. */
  ofMacro(name: Token): TextError | undefined {
    return this.byMacro.get(name.text);
  }

  /** Records a `#define` or an `#undef`. One that is certain clears the doubt of those before it. */
  recordChange(name: Token, doubt: TextError | undefined): void {
    if (doubt === undefined) this.byMacro.delete(name.text);
    else this.byMacro.set(name.text, doubt);
  }
}
