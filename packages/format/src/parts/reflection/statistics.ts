import { u32 } from '../../field';
import { defineRecord, type RecordOf } from '../../record';
import {
  InputPrimitive,
  PrimitiveTopology,
  TessellatorDomain,
  TessellatorOutputPrimitive,
  TessellatorPartitioning,
} from './stage-enums';

/** FXC's STAT part: counts of instructions, and facts of the stage. Version 0 is 116 bytes, and version 1 is 148. */
export const statistics = defineRecord('Statistics', () => ({
  instructionCount: u32(),
  tempRegisterCount: u32(),
  defCount: u32(),
  dclCount: u32(),
  floatInstructions: u32(),
  intInstructions: u32(),
  uintInstructions: u32(),
  staticFlowControl: u32(),
  dynamicFlowControl: u32(),
  macroInstructions: u32(),
  tempArrayCount: u32(),
  arrayInstructions: u32(),
  cutInstructions: u32(),
  emitInstructions: u32(),
  textureNormalInstructions: u32(),
  textureLoadInstructions: u32(),
  textureCompInstructions: u32(),
  textureBiasInstructions: u32(),
  textureGradientInstructions: u32(),
  movInstructions: u32(),
  movcInstructions: u32(),
  conversionInstructions: u32(),
  bitwiseInstructions: u32(),
  inputPrimitive: u32({ names: InputPrimitive }),
  outputTopology: u32({ names: PrimitiveTopology }),
  maxOutputVertexCount: u32(),
  gatherInstructions: u32(),
  lodInstructions: u32(),
  sampleFrequency: u32(),
  instanceCount: u32({ since: 1 }),
  /** Those that a hull shader writes, or that a domain shader reads. */
  controlPoints: u32({ since: 1 }),
  outputPrimitive: u32({ since: 1, names: TessellatorOutputPrimitive }),
  partitioning: u32({ since: 1, names: TessellatorPartitioning }),
  tessellatorDomain: u32({ since: 1, names: TessellatorDomain }),
  barrierInstructions: u32({ since: 1 }),
  interlockedInstructions: u32({ since: 1 }),
  textureStoreInstructions: u32({ since: 1 }),
}));

/** The content of FXC's STAT part. */
export type Statistics = RecordOf<typeof statistics>;
