import { u8, u16, u32 } from '../field';
import { defineRecord, type RecordOf } from '../record';
import { ComponentType, MinPrecision, SystemValue } from './signature-enums';

/** The names of the parts that hold each signature, newest first. */
export const signaturePartNames = {
  input: ['ISG1', 'ISGN'],
  output: ['OSG1', 'OSG5', 'OSGN'],
  patchOrPrim: ['PSG1', 'PCSG'],
} as const;

/** The version of `signatureElement` that each signature part holds. */
export const signatureVersions: Readonly<Record<string, number | undefined>> = {
  ISGN: 0,
  OSGN: 0,
  PCSG: 0,
  OSG5: 1,
  ISG1: 2,
  OSG1: 2,
  PSG1: 2,
};

/** The register of a value that has none, such as depth. */
export const noRegister = 0xffffffff;

/** The start of a signature part. */
export const signatureHeader = defineRecord('SignatureHeader', () => ({ elementCount: u32(), elementsOffset: u32() }));

/** One register's worth of one semantic. An array or a matrix has an element for each row. */
export const signatureElement = defineRecord('SignatureElement', () => ({
  stream: u32({ since: 1 }),
  nameOffset: u32(),
  index: u32(),
  systemValue: u32({ names: SystemValue }),
  componentType: u32({ names: ComponentType }),
  /** May be `noRegister`. */
  register: u32(),
  mask: u8(),
  /** For an input, the components that are always read. For an output, those that are never written. */
  exclusiveMask: u8(),
  /** Early compilers leave memory garbage here. */
  unused: u16(),
  minPrecision: u32({ since: 2, names: MinPrecision }),
}));

/** An element of a signature, with its semantic's name. */
export interface SignatureElement extends Omit<RecordOf<typeof signatureElement>, 'nameOffset' | 'unused'> {
  name: string;
  unused?: number;
  /**
   * The rank of the name in the part's string table. Without it, equal names share a string, in order of first use.
   * DXC stores names in the order of their declarations, and before validator 1.7 stores equal ones again.
   */
  nameSlot?: number;
}

/**
 * How a compiler finishes a signature part. `dxc` pads with zeros and `fxc` with 0xAB. `unpadded` is DXC before
 * validator 1.7. `llvm` does not pad, and sorts the elements by stream, register and name.
 */
export type SignatureLayout = 'dxc' | 'fxc' | 'unpadded' | 'llvm';

/** The content of a signature part. */
export interface Signature {
  elements: SignatureElement[];
  /** By default `dxc` for ISG1, OSG1 and PSG1, and `fxc` for the rest. */
  layout?: SignatureLayout;
}
