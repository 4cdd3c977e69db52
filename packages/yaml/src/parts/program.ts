import { bitcodeHeader, type Program, type ProgramSizes, programHeader, sizeOf } from '@dxcontainer/format';
import { readProgramWithSizes } from '@dxcontainer/reader';
import { writeProgram } from '@dxcontainer/writer';
import { bytes } from '../schema/lists';
import { extension, mapping, optional, required } from '../schema/mapping';
import { uint32, unsigned } from '../schema/scalars';
import { type PartForm, trimPadding } from './part-form';

type ProgramContent = Program & Partial<ProgramSizes>;

const codec = mapping<ProgramContent>(
  'Program',
  [
    required('MajorVersion', 'majorVersion', unsigned(4)),
    required('MinorVersion', 'minorVersion', unsigned(4)),
    required('ShaderKind', 'shaderKind', unsigned(16)),
    optional('Size', 'size', uint32),
    required('DXILMajorVersion', 'dxilMajorVersion', unsigned(8)),
    required('DXILMinorVersion', 'dxilMinorVersion', unsigned(8)),
    extension('DXILOffset', 'bitcodeOffset', uint32),
    optional('DXILSize', 'bitcodeSize', uint32),
    optional('DXIL', 'bitcode', bytes),
  ],
  { bitcode: new Uint8Array(0) },
);

function endOfBitcode({ bitcode, bitcodeOffset = 0 }: ProgramContent): number {
  return sizeOf(programHeader) + Math.max(bitcodeOffset, sizeOf(bitcodeHeader)) + bitcode.length;
}

export const programForm: PartForm<ProgramContent> = {
  key: 'Program',
  names: ['DXIL', 'ILDB'],
  llvmNames: ['DXIL'],
  codec,
  read(part) {
    const { program, sizes } = readProgramWithSizes(part);
    const content: ProgramContent = program;
    if (sizes.bitcodeOffset !== sizeOf(bitcodeHeader)) content.bitcodeOffset = sizes.bitcodeOffset;
    if (sizes.size !== Math.ceil(endOfBitcode(content) / 4)) content.size = sizes.size;
    return content;
  },
  readLikeLlvm(part) {
    const { program, sizes } = readProgramWithSizes(part);
    return Object.assign(program, sizes);
  },
  write: (content, context) => trimPadding(writeProgram(content, content), endOfBitcode(content), context),
};
