/** What to print of a shader. */
export interface DisassembleOptions {
  /** The part whose code to print: DXIL, ILDB, STAT, SHEX or SHDR. By default, the one that the compiler would print. */
  part?: string;
  /** Prints only this function of a DXIL module, by its plain or its mangled name. */
  function?: string;
  /** Is told when parts are left out because they describe other code than that which runs. */
  onNotice?(notice: string): void;
}
