import { hasRanges, type Instruction, type SignatureKind, type Sm5Binding, type Sm5Version } from '@dxcontainer/sm5';
import type { Report } from './report';

/** A declared binding or block of group-shared memory. */
export type Declared = Pick<Sm5Binding, 'dimension'> & Partial<Sm5Binding> & { offset: number };

/** The declaration of an input or an output, and where it lies in a signature. */
export interface Port {
  declaration: Instruction;
  offset: number;
  kind: SignatureKind;
  stream: number;
  register: number;
  mask: number;
}

/** What one phase of a hull shader declares for itself. Any other shader is a single phase. */
export class Phase {
  temps = 0;
  hasTemps = false;
  hasCode = false;
  readonly indexableTemps = new Map<number, { length: number; components: number }>();
  /** The declared components of inputs and outputs, by `keyOf`. */
  readonly masks = new Map<number, number>();
  /** The types of register that have a `dcl_indexrange`. */
  readonly indexable = new Set<number>();

  /** The outputs of a fork or join phase are patch constants. */
  constructor(readonly writesPatchConstants = false) {}
}

/** One number for a register of a type. */
export const keyOf = (type: number, register: number): number => register * 256 + type;

/** What the declarations so far have said. */
export class Scope {
  readonly stage: number;
  /** The shader model, times ten. */
  readonly model: number;
  readonly hasRanges: boolean;
  phase = new Phase();
  globalFlags = 0;
  /** The stream that the next outputs belong to. */
  stream = 0;
  groupSharedBytes = 0;
  /** In vectors. */
  immediateBufferLength: number | undefined;
  /** Whether resources may be picked by `this`, through an interface. */
  hasInterfaces = false;
  /** Bindings and group-shared memory, by `keyOf`. */
  readonly resources = new Map<number, Declared>();
  readonly ports: Port[] = [];
  /** Streams, function bodies, function tables and interfaces, by `keyOf`. */
  readonly names = new Set<number>();
  /** The declarations that have been seen, by their opcode's name. */
  readonly seen = new Set<string>();

  constructor(
    version: Sm5Version,
    readonly report: Report,
    /** Whether `dcl_temps` will be made to fit the code. */
    readonly growsTemps: boolean,
  ) {
    this.stage = version.shaderKind;
    this.model = 10 * version.majorVersion + version.minorVersion;
    this.hasRanges = hasRanges(version);
  }
}
