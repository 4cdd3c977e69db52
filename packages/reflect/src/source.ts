import type { RdatSubobject, SignatureElement } from '@dxcontainer/format';
import type { BoundResource } from '@dxcontainer/resource-types';
import type { LayoutBuilder } from './layout-builder';
import type { Layout, Member } from './model/layout';
import type { LibraryFunction } from './model/library';
import type { InstructionCounts } from './model/reflection';
import type { StageFacts } from './model/stage';
import type { SignatureName } from './signatures';

/** A resource as a source states it. Its layout is worked out only on request, and may turn out to be absent. */
export interface Binding extends BoundResource {
  /** FXC can list a resource that the code never touches. */
  isUnused?: boolean;
  /** Of a constant or texture buffer. */
  members?: (builder: LayoutBuilder) => Member[] | undefined;
  /** Of a structured buffer. */
  element?: (builder: LayoutBuilder) => Layout | undefined;
}

/** What one part, with those that complete it, says of a shader. */
export interface Source {
  part: string;
  format: 'dxbc' | 'dxil';
  shaderKind: number;
  shaderModel: string;
  facts: StageFacts<number>;
  bindings: Binding[];
  entryPoint?: string;
  compiler?: string;
  dxilVersion?: string;
  validatorVersion?: string;
  /** Whether the signature parts say which components are used. */
  statesUsage: boolean;
  instructionCounts?: () => InstructionCounts | undefined;
  functions?: LibraryFunction[];
  subobjects?: () => RdatSubobject[];
  // A module on its own, or in a PDB, stands in for SFI0, the signature parts and RTS0.
  features?: () => bigint;
  signature?: (name: SignatureName) => SignatureElement[];
  rootSignature?: Uint8Array;
}

/** Runs one step of reading. It may swallow the step's error, and then what that step gives is left out. */
export type Guard = <T>(step: () => T) => T | undefined;
