import type { Module, StructType, Type } from '@dxcontainer/bitcode';
import { namedNodes, type Operand } from './operand';

/** How a matrix is stored. */
export const MatrixOrientation = { Undefined: 0, RowMajor: 1, ColumnMajor: 2 } as const;

/** What HLSL said of a member or parameter, and its LLVM type does not. */
export interface FieldAnnotation {
  name?: string;
  /** Bytes from the start of the struct, by the rules of a cbuffer. In a bitfield, bits from the start of its member. */
  offset?: number;
  /** A value of `ElementType`. */
  elementType?: number;
  matrix?: { rows: number; columns: number; orientation: number };
  /** Components of a vector, where the compiler states them. */
  vectorSize?: number;
  semantic?: string;
  /** A value of `InterpolationMode`. */
  interpolation?: number;
  precise?: boolean;
  /** Whether the code reads this member of a cbuffer. Stated in STAT, and from validator 1.5. */
  used?: boolean;
  /** The two words of `dx.types.ResourceProperties`, for a member that is a resource. */
  resourceProperties?: number[];
  /** The bitfields that share this member. */
  bitFields?: FieldAnnotation[];
  /** Of one of those bitfields. */
  bitWidth?: number;
}

/** The layout and names of a struct. */
export interface StructAnnotation {
  /** Bytes, by the rules of a cbuffer. */
  size: number;
  /** One for each member of the LLVM struct. An empty HLSL struct has none, though LLVM gives it a byte. */
  fields: FieldAnnotation[];
  /** A type or an integer for each argument of a template. */
  templateArguments?: (Type | bigint | undefined)[];
}

/** What HLSL said of a function's result or of one parameter. */
export interface ParameterAnnotation extends FieldAnnotation {
  /** 0 for `in`, 1 for `out`, 2 for `inout`, and higher for patches, streams, and mesh and node parameters. */
  qualifier: number;
  semanticIndices: number[];
}

/** A module's `!dx.typeAnnotations`. */
export interface TypeAnnotations {
  structs: Map<StructType, StructAnnotation>;
  /** By function name: the result, and then each parameter. */
  functions: Map<string, ParameterAnnotation[]>;
}

/** What each value in the record of a member or parameter is. */
export const FieldTag = {
  Matrix: 2,
  Offset: 3,
  Semantic: 4,
  Interpolation: 5,
  Name: 6,
  ElementType: 7,
  Precise: 8,
  Used: 9,
  ResourceProperties: 10,
  BitFields: 11,
  BitWidth: 12,
  VectorSize: 13,
} as const;

const structListTag = 0;
const templateArgumentsTag = 0;
const ArgumentTag = { Type: 0, Integer: 1 } as const;

function readField(record: Operand, isBitField = false): FieldAnnotation {
  const tags = record.tags();
  const matrix = tags.get(FieldTag.Matrix)?.integers(3);
  // A bitfield holds no others, and a node that listed itself would never end.
  const bitFields = isBitField ? undefined : tags.get(FieldTag.BitFields)?.items();
  return {
    name: tags.get(FieldTag.Name)?.string(),
    offset: tags.get(FieldTag.Offset)?.integer(),
    elementType: tags.get(FieldTag.ElementType)?.integer(),
    matrix: matrix && { rows: matrix[0], columns: matrix[1], orientation: matrix[2] },
    vectorSize: tags.get(FieldTag.VectorSize)?.integer(),
    semantic: tags.get(FieldTag.Semantic)?.string(),
    interpolation: tags.get(FieldTag.Interpolation)?.integer(),
    precise: tags.get(FieldTag.Precise)?.flag(),
    used: tags.get(FieldTag.Used)?.flag(),
    resourceProperties: tags.get(FieldTag.ResourceProperties)?.words(),
    bitFields: bitFields?.map((field) => readField(field, true)),
    bitWidth: tags.get(FieldTag.BitWidth)?.integer(),
  };
}

function readTemplateArgument(record: Operand): Type | bigint | undefined {
  const [tag, value] = record.fields(2);
  if (tag.integer() === ArgumentTag.Type) return value.type();
  return tag.integer() === ArgumentTag.Integer ? BigInt.asIntN(64, value.bits()) : undefined;
}

function readStruct(record: Operand, memberCount: number): StructAnnotation {
  const [size, ...rest] = record.fields(1);
  if (rest.length !== 0 && rest.length < memberCount) record.fail(`an operand for each of ${memberCount} members`);
  const templateArguments = rest[memberCount]?.tags().get(templateArgumentsTag)?.items();
  return {
    size: size.integer(),
    fields: rest.slice(0, memberCount).map((field) => readField(field)),
    templateArguments: templateArguments?.map(readTemplateArgument),
  };
}

function readParameter(record: Operand): ParameterAnnotation {
  const [qualifier, field, indices] = record.fields(3);
  return { ...readField(field), qualifier: qualifier.integer(), semanticIndices: indices.integers() };
}

/** Reads the names and layouts of structs, and of functions' parameters. DXC keeps them in STAT and ILDB. */
export function readTypeAnnotations(module: Module): TypeAnnotations {
  const annotations: TypeAnnotations = { structs: new Map(), functions: new Map() };
  for (const list of namedNodes(module, 'dx.typeAnnotations')) {
    const isStructList = list.fields(1)[0].integer() === structListTag;
    for (const [subject, record] of list.pairs(1)) {
      if (isStructList) {
        const type = subject.type();
        const struct = type.kind === 'struct' ? type : subject.fail('a value of a struct type');
        annotations.structs.set(struct, readStruct(record, struct.elements.length));
      } else annotations.functions.set(subject.globalName() ?? '', record.items().map(readParameter));
    }
  }
  return annotations;
}
