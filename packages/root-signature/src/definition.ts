import type { DxError, RootSignature } from '@dxcontainer/format';
import type { TextError, TextPlace } from './source';

/** The order in which a text gave its elements. Metadata keeps it, and bytes do not. */
export type ElementOrder = ('flags' | 'parameter' | 'sampler')[];

/** A root signature that a file defines, as far as it could be read. */
export interface RootSignatureDefinition<Fault extends DxError = TextError> {
  origin: 'text' | 'attribute' | 'subobject' | 'macro' | 'metadata' | 'binary';
  /** Of the function, subobject or macro. */
  name?: string;
  signature: RootSignature;
  order?: ElementOrder;
  /** Every error of spelling and validation, in the order of the text. */
  errors: Fault[];
  /** Set on a macro that another root signature is built from. */
  isPart?: boolean;
  /** Set where no target is given and only some targets compile this one: the macros that decide it, and where it stands. */
  conditional?: { macros: string; place: TextPlace };
}

/** A text that is the same for two definitions exactly when they state the same, with the same errors. */
export function contentOf({ signature, errors }: RootSignatureDefinition<DxError>): string {
  // JSON has one spelling for both infinities, and one for both zeros.
  const spell = (_: string, value: unknown): unknown =>
    typeof value === 'number' && (!Number.isFinite(value) || Object.is(value, -0)) ? `${value} ${1 / value}` : value;
  return JSON.stringify([signature, errors.map(({ reason }) => reason)], spell);
}
