import type { HostScalar, HostStruct, HostType } from '../layout/model';
import { Scope } from '../scope';
import { indent } from './printing';

export function scalarName({ kind, bits }: HostScalar): string {
  if (kind === 'float') return bits === 64 ? 'double' : 'float';
  return (kind === 'uint' ? 'u' : '') + (bits === 16 ? 'short' : bits === 32 ? 'int' : 'long');
}

export const block = (head: string, body: string): string => `${head}\n{\n${indent(body)}}\n`;

export function explicitStruct(name: string, size: number, packing: number | undefined, body: string): string {
  const pack = packing === undefined ? '' : `, Pack = ${packing}`;
  return block(`[StructLayout(LayoutKind.Explicit, Size = ${size}${pack})]\npublic struct ${name}`, body);
}

/** A vector has a field for each component. Any other array declares its first element, and its size holds the rest. */
function arrayMembers(elementName: string, { element, length }: HostType & { kind: 'array' }): string {
  const components = element.kind === 'scalar' && length <= 4 ? [...'xyzw'.slice(0, length)] : undefined;
  const fields = components?.map(
    (name, index) => `[FieldOffset(${index * element.size})] public ${elementName} ${name};\n`,
  );
  const getter = `if ((uint)index >= Length) throw new global::System.IndexOutOfRangeException();
fixed (${elementName}* start = &${components ? 'x' : 'first'}) return ref start[index];\n`;
  return [
    `public const int Length = ${length};\n`,
    ...(fields ?? [`[FieldOffset(0)] private ${elementName} first;\n`]),
    block(`public unsafe ref ${elementName} this[int index]`, block('get', getter)),
  ].join('');
}

/**
 * The types of one file's arrays. C# can lay out an array inside a struct only for scalars, and only unsafe code may
 * touch it, so each array becomes a struct with an indexer. Their names start with `_`, which none from a shader does.
 */
export class ArrayTypes {
  readonly declarations: string[] = [];
  private readonly names = new Map<string, string>();
  private readonly scope = new Scope();

  /** The name of any type. One that is no scalar and no struct of the shader's is declared on its first use. */
  nameOf(type: HostType, nameStruct: (struct: HostStruct) => string): string {
    if (type.kind === 'scalar') return scalarName(type.scalar);
    if (type.kind === 'struct') return nameStruct(type.struct);
    const inner = this.nameOf(type.kind === 'array' ? type.element : type.value, nameStruct);
    const wanted = type.kind === 'array' ? `${inner}_${type.length}` : `${inner}_in${type.size}`;
    let name = this.names.get(wanted);
    if (name === undefined) {
      name = `_${this.scope.claim(wanted.slice(wanted.lastIndexOf('.') + 1))}`;
      this.names.set(wanted, name);
      const members = type.kind === 'array' ? arrayMembers(inner, type) : `[FieldOffset(0)] public ${inner} value;\n`;
      this.declarations.push(explicitStruct(name, type.size, type.alignment, members));
    }
    return name;
  }
}
