import type { DxilResource } from '@dxcontainer/dxil';
import { printable, ResourceClass, ResourceKind, unbounded } from '@dxcontainer/format';
import { isMultisampledKind } from '@dxcontainer/resource-types';
import { bindingColumns } from '../../binding-columns';
import type { Comments } from '../../comments';

/** By `ResourceClass`: its word, and what comes before a resource's number and before its register. */
const classes = [
  ['texture', 'T', 't'],
  ['UAV', 'U', 'u'],
  ['cbuffer', 'CB', 'cb'],
  ['sampler', 'S', 's'],
];

/** By `ResourceKind`. */
const dimensions =
  'invalid 1d 2d 2dMS 3d cube 1darray 2darray 2darrayMS cubearray buf rawbuf structbuf cbuffer sampler tbuffer ras fbtex2d fbtex2darray'.split(
    ' ',
  );

/** By `ElementType`. */
const formats =
  'invalid i1 i16 u16 i32 u32 i64 u64 f16 f32 f64 snorm_f16 unorm_f16 snorm_f32 unorm_f32 snorm_f64 unorm_f64 p32i8 p32u8'.split(
    ' ',
  );

function formatAndDimension({ type, storedType = 0, hasCounter }: DxilResource): [string, string] {
  const { resourceClass, kind, sampleCount } = type;
  if (resourceClass === ResourceClass.CBuffer || resourceClass === ResourceClass.Sampler) return ['NA', 'NA'];
  if (kind === ResourceKind.RawBuffer || kind === ResourceKind.StructuredBuffer) {
    const access = resourceClass === ResourceClass.SRV ? 'r/o' : hasCounter ? 'r/w+cnt' : 'r/w';
    return [kind === ResourceKind.RawBuffer ? 'byte' : 'struct', access];
  }
  const samples = isMultisampledKind(kind) && sampleCount ? sampleCount : '';
  return [formats[storedType] ?? formats[0], `${dimensions[kind] ?? dimensions[0]}${samples}`];
}

/** Prints the table of resources. */
export function printBindings(out: Comments, resources: readonly DxilResource[]): void {
  out.lines('', 'Resource Bindings:', '');
  out.tableHead(bindingColumns);
  for (const resource of resources) {
    const { name, id, lowerBound, space, count } = resource;
    const [word, idPrefix, registerPrefix] = classes[resource.type.resourceClass];
    const register = `${registerPrefix}${lowerBound}${space === 0 ? '' : `,space${space}`}`;
    const cells = [
      word,
      ...formatAndDimension(resource),
      idPrefix + id,
      register,
      count === unbounded ? 'unbounded' : `${count}`,
    ];
    // Unlike the titles, the cells have no space between them, so a long one takes the space before it.
    const widths = [10, 8, 12, 8, 15, 6];
    out.lines(printable(name).padEnd(31) + cells.map((cell, index) => cell.padStart(widths[index])).join(''));
  }
  out.lines('');
}
