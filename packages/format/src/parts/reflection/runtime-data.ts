import type { Part } from '../../container';
import type { RecordOf } from '../../record';
import type { rdatFunction, rdatResource } from './runtime-data-records';
import type { RdatStage } from './runtime-data-stages';

/** A resource of RDAT. */
export interface RdatResource extends Omit<RecordOf<typeof rdatResource>, 'name'> {
  name: string;
}

/** The name of a node in a work graph. */
export interface NodeId {
  name: string;
  index: number;
}

/** An input or output of a node. */
export interface RdatNodeIO {
  /** A `NodeIOKind` in the low seven bits, and `NodeIOFlag` bits above. */
  flagsAndKind: number;
  outputId?: NodeId;
  maxRecords?: number;
  maxRecordsSharedWith?: number;
  recordSize?: number;
  recordAlignment?: number;
  /** Where the record holds `SV_DispatchGrid`. The component type is DXIL's: 3 for 16 bits, 5 for 32. */
  dispatchGrid?: { offset: number; components: number; componentType: number };
  outputArraySize?: number;
  allowSparseNodes?: boolean;
}

/** A work graph node. */
export interface RdatNode {
  launchType: number;
  groupSharedBytes: number;
  id?: NodeId;
  threads?: number[];
  shareInputOf?: NodeId;
  dispatchGrid?: number[];
  maxDispatchGrid?: number[];
  maxRecursionDepth?: number;
  localRootArgumentsTableIndex?: number;
  inputs: RdatNodeIO[];
  outputs: RdatNodeIO[];
}

/** A function that a library exports. */
export interface RdatFunction
  extends Omit<RecordOf<typeof rdatFunction>, 'name' | 'unmangledName' | 'resources' | 'dependencies' | 'stageRow'> {
  name: string;
  unmangledName: string;
  /** Objects of `RuntimeData.resources`. */
  resources: RdatResource[];
  /** The functions that it calls and that another library must supply. */
  dependencies: string[];
  node?: RdatNode;
  /** Only for writing: the reader passes these experimental records over. */
  stage?: RdatStage;
}

/** A ray tracing subobject. It has the fields of its `SubobjectKind`. */
export interface RdatSubobject {
  kind: number;
  name: string;
  /** Of a state object or pipeline configuration. */
  flags?: number;
  /** Laid out as an RTS0 part, for `readRootSignature`. */
  rootSignature?: Part;
  subobject?: string;
  exports?: string[];
  maxPayloadSize?: number;
  maxAttributeSize?: number;
  maxTraceRecursionDepth?: number;
  hitGroupType?: number;
  anyHit?: string;
  closestHit?: string;
  intersection?: string;
}

/** The content of a library's RDAT part. */
export interface RuntimeData {
  resources: RdatResource[];
  functions: RdatFunction[];
  subobjects: RdatSubobject[];
}
