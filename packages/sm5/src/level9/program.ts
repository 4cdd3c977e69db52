import type { Part } from '@dxcontainer/format';
import { PartReader } from '@dxcontainer/reader';
import {
  floatMapping,
  type Level9Mappings,
  level9Header,
  runtimeMapping,
  samplerMapping,
  scalarMapping,
} from './records';

/** A Direct3D 9 instruction, as its tokens. */
export interface Level9Instruction {
  /** Bytes from the start of the file. */
  offset: number;
  opcode: number;
  /** The comparison of a condition, or the kind of `texld`. */
  mode: number;
  /** The tokens after the first. */
  words: number[];
}

/** The Shader Model 2 program that FXC adds for a `_level_9_x` target. */
export interface Level9Program {
  isPixel: boolean;
  majorVersion: number;
  /** 1 stands for `2_x`. */
  minorVersion: number;
  mappings: Level9Mappings;
  /** Without comment blocks, which hold debug information. */
  instructions: Level9Instruction[];
}

const commentOpcode = 0xfffe;
const endOpcode = 0xffff;

function readInstructions(reader: PartReader): Level9Instruction[] {
  const instructions: Level9Instruction[] = [];
  for (;;) {
    const offset = reader.part.offset + reader.at;
    const token = reader.word('instruction');
    const opcode = token & 0xffff;
    if (opcode === endOpcode) return instructions;
    if (opcode === commentOpcode) reader.bytes(4 * ((token >> 16) & 0x7fff), 'comment');
    else {
      const words = reader.words((token >> 24) & 15, 'operands');
      instructions.push({ offset, opcode, mode: (token >> 16) & 0xff, words });
    }
  }
}

/** Reads an Aon9, XNAP or XNAS part. */
export function readLevel9Program(part: Part): Level9Program {
  const reader = new PartReader(part);
  const header = reader.record(level9Header);
  const mappings = {
    floats: reader.seek(header.floatsOffset).records(floatMapping, header.floatCount),
    integers: reader.seek(header.integersOffset).records(scalarMapping, header.integerCount),
    booleans: reader.seek(header.booleansOffset).records(scalarMapping, header.booleanCount),
    samplers: reader.seek(header.samplersOffset).records(samplerMapping, header.samplerCount),
    runtime: reader.seek(header.runtimeOffset).records(runtimeMapping, header.runtimeCount),
  };
  const version = reader.seek(header.programOffset).word('version');
  return {
    isPixel: version >>> 16 === 0xffff,
    majorVersion: (version >> 8) & 0xff,
    minorVersion: version & 0xff,
    mappings,
    instructions: readInstructions(reader),
  };
}
