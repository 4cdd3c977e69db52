import type { Layout } from '@dxcontainer/reflect';

/** How the host holds one scalar of a buffer. */
export interface HostScalar {
  kind: 'float' | 'int' | 'uint';
  bits: number;
}

/** Neither C11 nor `DataView` has a 16-bit float everywhere, so that one is held as its bits. A bool is a `uint`. */
export function hostScalarOf({ scalar = 'uint', scalarSize = 4 }: Layout): HostScalar {
  const bits = 8 * scalarSize;
  if (/float|double/.test(scalar)) return { kind: bits === 16 ? 'uint' : 'float', bits };
  return { kind: /uint|bool/.test(scalar) ? 'uint' : 'int', bits };
}
