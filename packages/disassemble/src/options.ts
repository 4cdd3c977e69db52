import type { Diagnostic } from '@dxcontainer/format';

/** What to print of a shader. */
export interface DisassembleOptions {
  /** The part whose code to print: DXIL, ILDB, STAT, SHEX or SHDR. By default, the one that the compiler would print. */
  part?: string;
  /** Prints only this function of a DXIL module, by its plain or its mangled name. */
  function?: string;
  /**
   * Prints a listing that is made for assembling. For DXIL that is the code that runs, never the debug module, with a
   * library's subobjects as metadata. For Shader Model 4 and 5 it has every bit of each literal.
   */
  exact?: boolean;
  /** Is told when parts are left out because they describe other code than that which runs. */
  onNotice?(notice: Diagnostic<'code-replaced'>): void;
}
