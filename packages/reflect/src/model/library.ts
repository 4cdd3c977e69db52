import type { NodeId } from '@dxcontainer/format';
import type { Feature, Signatures, Stage, StageFacts } from './stage';

/** An input or output of a work graph node. */
export interface NodePort {
  /** As HLSL spells it, less the record: `DispatchNodeInputRecord`, `NodeOutputArray`. */
  type: string;
  /** Names of `NodeIOFlag`. */
  flags: string[];
  /** The node that an output feeds. */
  outputId?: NodeId;
  recordSize?: number;
  recordAlignment?: number;
  maxRecords?: number;
  /** The index of the output whose budget this one shares. */
  maxRecordsSharedWith?: number;
  outputArraySize?: number;
  allowSparseNodes?: boolean;
  /** Where the record holds `SV_DispatchGrid`. */
  dispatchGrid?: { offset: number; type: string };
}

/** A function's place in a work graph. */
export interface WorkGraphNode {
  id?: NodeId;
  /** A name of `NodeLaunchType`. */
  launch: string;
  isProgramEntry: boolean;
  dispatchGrid?: number[];
  maxDispatchGrid?: number[];
  maxRecursionDepth?: number;
  localRootArgumentsTableIndex?: number;
  shareInputOf?: NodeId;
  inputs: NodePort[];
  outputs: NodePort[];
}

/** A function that a library exports. */
export interface LibraryFunction extends StageFacts, Partial<Signatures> {
  name: string;
  mangledName: string;
  /** `library` for a plain function. */
  kind: Stage;
  /** The lowest shader model that it needs. */
  shaderModel: string;
  /** The names of the resources that it uses. */
  resources: string[];
  /** The functions that another library must supply. */
  dependencies: string[];
  features: Feature[];
  node?: WorkGraphNode;
}

/** A ray tracing subobject. It has the fields of its kind. */
export interface Subobject {
  name: string;
  /** A name of `SubobjectKind`. */
  kind: string;
  flags?: string[];
  /** As HLSL text. */
  rootSignature?: string;
  rootSignatureVersion?: string;
  subobject?: string;
  exports?: string[];
  maxPayloadSize?: number;
  maxAttributeSize?: number;
  maxTraceRecursionDepth?: number;
  hitGroupType?: string;
  anyHit?: string;
  closestHit?: string;
  intersection?: string;
}
