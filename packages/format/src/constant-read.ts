/** One scalar that code reads from a constant buffer. DXIL and FXC's programs describe their reads alike. */
export interface ScalarRead {
  /** The buffer's space and first register. A library's buffer that has no register yet is told by its `name`. */
  space: number;
  lowerBound: number;
  name?: string;
  /** The register that is read, which in an array of buffers need not be the first. Undefined where it is computed. */
  register: number | undefined;
  /** Bytes from the start of the buffer. Where `isComputed`, this is what the code adds its index to. */
  offset: number;
  size: number;
  isComputed: boolean;
}

/** Gives the bits that a read is to become, as they would lie in the buffer, or undefined to leave the read. */
export type ConstantReplacer = (read: ScalarRead) => bigint | undefined;
