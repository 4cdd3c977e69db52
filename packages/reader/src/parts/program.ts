import {
  bitcodeHeader,
  type Part,
  type PartData,
  type Program,
  type ProgramSizes,
  programHeader,
  sizeOf,
} from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { PartReader } from '../part-reader';

/** Whether a part holds a DXIL module. STAT does in DXC's files, and holds counters in FXC's. */
export function holdsModule(part: PartData): boolean {
  return hasMagic(part.data, 'DXIL', sizeOf(programHeader));
}

/** Reads a DXIL, ILDB or STAT part, with the sizes that its headers state. The bitcode is not decoded. */
export function readProgramWithSizes(part: Part): { program: Program; sizes: ProgramSizes } {
  const reader = new PartReader(part);
  const { majorVersion, minorVersion, shaderKind, size } = reader.record(programHeader);
  const { dxilMajorVersion, dxilMinorVersion, bitcodeOffset, bitcodeSize } = reader.record(bitcodeHeader);
  const bitcode = reader.seek(sizeOf(programHeader) + bitcodeOffset).bytes(bitcodeSize, 'bitcode');
  return {
    program: { majorVersion, minorVersion, shaderKind, dxilMajorVersion, dxilMinorVersion, bitcode },
    sizes: { size, bitcodeOffset, bitcodeSize },
  };
}

/** Reads a DXIL, ILDB or STAT part. The bitcode is a view of the file, and is not decoded. */
export function readProgram(part: Part): Program {
  return readProgramWithSizes(part).program;
}

/** Reads the shader model and stage at the start of any program part: DXIL, ILDB, SHDR or SHEX. */
export function readProgramVersion(part: Part): Pick<Program, 'majorVersion' | 'minorVersion' | 'shaderKind'> {
  const { majorVersion, minorVersion, shaderKind } = new PartReader(part).record(programHeader);
  return { majorVersion, minorVersion, shaderKind };
}
