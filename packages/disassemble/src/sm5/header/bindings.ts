import { printable, type RdefBinding, ShaderInputFlag, ShaderInputType, ViewDimension } from '@dxcontainer/format';
import { bindingColumns } from '../../binding-columns';
import { type Comments, printRow } from '../../comments';
import { printReturnType } from '../resource';

/** The words for each `ShaderInputType`. Where the format or dimension is left out, the binding states it. */
const inputTypes: readonly (readonly [type: string, prefix: string, format?: string, dimension?: string])[] = [
  ['cbuffer', 'cb', 'NA', 'NA'],
  ['tbuffer', 't', 'NA', 'NA'],
  ['texture', 't'],
  ['sampler', 's', 'NA', 'NA'],
  ['UAV', 'u'],
  ['texture', 't', 'struct', 'r/o'],
  ['UAV', 'u', 'struct', 'r/w'],
  ['texture', 't', 'byte', 'r/o'],
  ['UAV', 'u', 'byte', 'r/w'],
  ['UAV', 'u', 'struct', 'append'],
  ['UAV', 'u', 'struct', 'consume'],
  ['UAV', 'u', 'struct', 'r/w+cnt'],
];

/** By `ViewDimension`. */
const dimensions = ['NA', 'buf', '1d', '1darray', '2d', '2darray', '2dMS', '2darrayMS', '3d', 'cube', 'cubearray'];

const idColumn = 4;

function printFormat({ returnType, flags }: RdefBinding): string {
  const components = ((flags >> 2) & 3) + 1;
  return printReturnType(returnType) + (components > 1 ? components : '');
}

function printViewDimension({ dimension, sampleCount }: RdefBinding): string {
  const isMultisampled = dimension === ViewDimension.Texture2DMS || dimension === ViewDimension.Texture2DMSArray;
  return (dimensions[dimension] ?? 'unknown') + (isMultisampled && sampleCount > 0 ? sampleCount : '');
}

function cellsOf(binding: RdefBinding): (string | number)[] {
  const [type, prefix, format, dimension] = inputTypes[binding.type] ?? ['unknown', '?'];
  const compares = binding.type === ShaderInputType.Sampler && binding.flags & ShaderInputFlag.ComparisonSampler;
  return [
    printable(binding.name),
    compares ? 'sampler_c' : type,
    format ?? printFormat(binding),
    dimension ?? printViewDimension(binding),
    `${prefix.toUpperCase()}${binding.id}`,
    `${prefix}${binding.bindPoint}${binding.space ? `,space${binding.space}` : ''}`,
    binding.bindCount || 'unbounded',
  ];
}

/** Prints the table of RDEF's bindings. Only Shader Model 5.1 has range IDs. */
export function printBindings(out: Comments, bindings: readonly RdefBinding[], hasRanges: boolean): void {
  if (bindings.length === 0) return;
  const shown = <T>(cells: readonly T[]): readonly T[] => (hasRanges ? cells : cells.toSpliced(idColumn, 1));
  const columns = shown(bindingColumns);
  out.lines('Resource Bindings:', '');
  out.tableHead(columns);
  for (const binding of bindings) out.lines(`${printRow(columns, shown(cellsOf(binding)))} `);
  out.lines('', '');
}
