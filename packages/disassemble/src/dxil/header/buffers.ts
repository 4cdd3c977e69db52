import { type Module, type StructType, type Type, withoutArrays } from '@dxcontainer/bitcode';
import {
  type DxilModule,
  type DxilResource,
  type FieldAnnotation,
  hasShaderFlag,
  MatrixOrientation,
  readTypeAnnotations,
  ShaderFlag,
  type StructAnnotation,
} from '@dxcontainer/dxil';
import { enforceLimit, printable, ResourceClass, ResourceKind } from '@dxcontainer/format';
import { measureTypes, type TypeSize } from '@dxcontainer/resource-types';
import type { Comments } from '../../comments';

/** By `ElementType`. After a slash is the name in a shader whose 16-bit types are only a minimum precision. */
const typeNames = `unknown bool int16_t/min16i uint16_t/min16ui int uint int64_t uint64_t half/min16float float double
  snorm_half/snorm_min16f unorm_half/unorm_min16f snorm_float unorm_float snorm_double unorm_double int8_t_packed
  uint8_t_packed`.split(/\s+/);

/** By `MatrixOrientation`. */
const orientations = ['', 'row_major ', 'column_major '];

const outerIndent = 3;
const offsetColumn = 53;
const notPresent = '(type annotation not present)';

const isMatrix = (type: Type): boolean => type.kind === 'struct' && type.name?.startsWith('class.matrix.') === true;

/** Where a struct or a member lies. */
interface Position {
  offset: number;
  indent: number;
  /** A structured buffer lays its members out as LLVM does, and not by the rules of a cbuffer. */
  isNatural: boolean;
  /** Printed for a whole buffer. */
  size?: number;
}

/** Prints the layout of each constant, texture and structured buffer. */
export class BufferPrinter {
  private readonly structs: Map<StructType, StructAnnotation>;
  private readonly isMinPrecision: boolean;
  private measurer: ((type: Type) => TypeSize) | undefined;
  private memberCount = 0;

  constructor(
    private readonly out: Comments,
    private readonly module: Module,
    private readonly dxil: DxilModule,
  ) {
    this.structs = readTypeAnnotations(module).structs;
    this.isMinPrecision = !hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision);
  }

  print(): void {
    this.out.lines('', 'Buffer Definitions:', '');
    for (const resource of this.dxil.resources) {
      const { resourceClass, kind } = resource.type;
      const type = resource.symbolType && withoutArrays(resource.symbolType).base;
      if (type?.kind !== 'struct') continue;
      if (resourceClass === ResourceClass.CBuffer)
        this.block('cbuffer', resource, () => this.constants(resource, type, resource.type.size));
      else if (kind === ResourceKind.TBuffer) this.block('tbuffer', resource, () => this.constants(resource, type));
      else if (kind === ResourceKind.StructuredBuffer)
        this.block('Resource bind info for', resource, () => this.element(type));
    }
  }

  private measure(type: Type): TypeSize {
    this.measurer ??= measureTypes(this.module.dataLayout);
    return this.measurer(type);
  }

  private block(title: string, { name }: DxilResource, printContent: () => void): void {
    this.out.lines(`${title} ${printable(name)}`, '{', '');
    printContent();
    this.out.lines('}', '');
  }

  private constants({ name }: DxilResource, struct: StructType, statedSize?: number): void {
    const annotation = this.structs.get(struct);
    if (annotation === undefined)
      this.out.lines(`  ${statedSize === undefined ? '' : `[${statedSize} x i8] `}${notPresent}`, '');
    else
      this.struct(struct, printable(name), {
        offset: 0,
        indent: outerIndent,
        isNatural: false,
        size: statedSize ?? annotation.size,
      });
  }

  /** `buffer` is the struct of the resource's class, whose first member is the element. */
  private element(buffer: StructType): void {
    const element = buffer.elements[0] ?? buffer;
    const struct = element.kind === 'struct' && !isMatrix(element) ? element : undefined;
    const { size } = this.measure(struct ?? buffer);
    const annotation = this.structs.get(struct ?? buffer);
    const position = { offset: 0, indent: outerIndent, isNatural: struct !== undefined, size };
    if (annotation === undefined) this.out.lines(`  [${size} x i8] ${notPresent}`);
    else if (struct !== undefined) this.struct(struct, '$Element', position);
    else this.member(element, { ...annotation.fields[0], name: '$Element' }, position);
    if (struct === undefined) this.out.lines('');
  }

  private line(indent: number, text: string): void {
    this.out.tightLine(' '.repeat(indent) + text);
  }

  private placedLine(text: string, { offset, indent, size }: Position): void {
    const sizeText = size ? ` Size: ${`${size}`.padStart(5)}` : '';
    this.line(indent, `${text.padEnd(offsetColumn - indent)}; Offset:${`${offset}`.padStart(5)}${sizeText}`);
  }

  private struct(struct: StructType, name: string, position: Position): void {
    const { offset, indent, isNatural } = position;
    const { place } = this.dxil;
    enforceLimit('nesting', indent >> 2, 'depth of a struct', place);
    this.memberCount += 8 + struct.elements.length;
    enforceLimit('expandedItems', this.memberCount, 'lines of buffer definitions', place);
    this.line(indent, `struct ${printable(struct.name ?? '')}`);
    this.line(indent, '{');
    this.out.lines('');
    const fields = this.structs.get(struct)?.fields;
    if (fields === undefined) this.line(indent + 4, '/* empty struct */');
    const natural = isNatural ? this.measure(struct).offsets : undefined;
    for (const [index, field] of fields?.entries() ?? []) {
      const type = struct.elements[index];
      const start = natural?.[index] ?? field.offset ?? 0;
      this.member(type, field, { offset: offset + start, indent: indent + 4, isNatural });
    }
    this.line(indent, '');
    this.placedLine(`} ${name};`, position);
    this.out.lines('');
  }

  private member(type: Type, { name = '', elementType = 0, matrix }: FieldAnnotation, position: Position): void {
    const { base: element, dimensions } = withoutArrays(type);
    const depth = dimensions.length;
    let length = depth === 0 ? 0 : dimensions.reduce((product, each) => product * each);
    if (matrix !== undefined) {
      // A matrix in a cbuffer is an array of its rows or columns.
      const { orientation, rows, columns } = matrix;
      const vectors =
        orientation === MatrixOrientation.RowMajor ? rows : orientation === MatrixOrientation.ColumnMajor ? columns : 1;
      length = depth === 1 ? 0 : Math.floor(length / vectors);
    }
    const declared = printable(name) + (length > 0 ? `[${length}]` : '');
    if (element.kind === 'struct' && matrix === undefined && !(depth > 0 && isMatrix(element))) {
      // DXC ends an array of structs with two semicolons.
      this.struct(element, depth === 0 ? declared : `${declared};`, { ...position, size: undefined });
      return;
    }
    const [native, minimum = native] = (typeNames[elementType] ?? typeNames[0]).split('/');
    const scalar = this.isMinPrecision ? minimum : native;
    const shaped = matrix
      ? `${orientations[matrix.orientation] ?? ''}${scalar}${matrix.rows}x${matrix.columns}`
      : scalar + (element.kind === 'vector' ? element.length : '');
    this.placedLine(`${shaped} ${declared};`, position);
  }
}
