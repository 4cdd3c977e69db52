import type { CodeFile, Language, NamedBinding, Section } from '../language';
import type { HostStruct, HostType } from '../layout/model';
import { Scope, wordSet } from '../scope';
import { ArrayTypes, block, explicitStruct, scalarName } from './csharp-types';
import { constantsOf, describeBinding, generatedNotice, lookUpStruct, type NamedBits, nameFields } from './printing';

const isKeyword = wordSet(`abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int
  interface internal is lock long namespace new null object operator out override params private protected public readonly
  ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
  unchecked unsafe ushort using virtual void volatile while`);

/** What every object has, and what the generated code refers to. */
const isUsedName = wordSet(`Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString
  FieldOffset FieldOffsetAttribute LayoutKind StructLayout StructLayoutAttribute`);

/** Words that no type may have, and the constants of a binding, which cannot be named like their class. */
const isNoTypeName = wordSet('extension file record required scoped var Register Space Count Stride');

const isReservedForMember = (identifier: string): boolean => isKeyword(identifier) || isUsedName(identifier);

/** The shared integer, and a property for each bitfield in it. */
function printBits({ offset, size, members }: NamedBits): string {
  const [word, wordType] = [`_bits${offset}`, scalarName({ kind: 'uint', bits: 8 * size })];
  const properties = members.map(({ identifier, scalar: { kind }, bitOffset, bitWidth }) => {
    const type = scalarName({ kind, bits: 8 * size });
    const mask = `0x${(((1n << BigInt(bitWidth)) - 1n) << BigInt(bitOffset)).toString(16)}UL`;
    const atTop = `(${scalarName({ kind, bits: 64 })})((ulong)${word} << ${64 - bitOffset - bitWidth})`;
    const merged = `(${word} & ~${mask}) | (((ulong)value << ${bitOffset}) & ${mask})`;
    const accessors = `get { return unchecked((${type})(${atTop} >> ${64 - bitWidth})); }
set { ${word} = unchecked((${wordType})(${merged})); }\n`;
    return block(`public ${type} ${identifier}`, accessors);
  });
  return `[FieldOffset(${offset})] private ${wordType} ${word};\n${properties.join('')}`;
}

function printStruct(struct: HostStruct, name: string, nameType: (type: HostType) => string): string {
  // A member cannot have the name of its struct, nor that of a property's accessor.
  const hasProperties = struct.fields.some(({ kind }) => kind === 'bits');
  const scope = new Scope(
    (each) => each === name || isReservedForMember(each) || (hasProperties && /^[gs]et_/.test(each)),
  );
  const members = nameFields(struct, scope).map((field) => {
    if (field.kind !== 'value') return field.kind === 'bits' ? printBits(field) : '';
    return `[FieldOffset(${field.offset})] public ${nameType(field.type)} ${field.identifier}; // ${field.comment}\n`;
  });
  return explicitStruct(name, struct.size, struct.isPacked ? struct.alignment : undefined, members.join(''));
}

function printBinding(binding: NamedBinding): string {
  const constants = constantsOf(binding).map(
    ([field, value]) => `${field[0].toUpperCase()}${field.slice(1)} = ${value}`,
  );
  const members = `public const uint ${constants.join(', ')};`;
  return `public static class ${binding.identifier} { ${members} } // ${describeBinding(binding)}\n`;
}

/** C# cannot give a type a second public name, so a shared struct has only the one at the top level. */
function printSection(section: Section, file: CodeFile, arrays: ArrayTypes): string[] {
  const nameStruct = (struct: HostStruct): string => {
    const { identifier, isShared } = lookUpStruct(struct, section, file);
    const path = [file.namespace, isShared ? undefined : section.identifier, identifier];
    return `global::${path.filter((name) => name !== undefined).join('.')}`;
  };
  const blocks = Array.from(section.structs, ([struct, name]) =>
    printStruct(struct, name, (type) => arrays.nameOf(type, nameStruct)),
  );
  if (section.bindings.length > 0) {
    blocks.push(
      block(`public static class ${section.bindingsIdentifier}`, section.bindings.map(printBinding).join('')),
    );
  }
  // Inside the class of a file's only shader, these cannot clash with those of another file.
  if (file.shaders.length === 1) for (const declaration of arrays.declarations.splice(0)) blocks.push(declaration);
  return section.identifier === undefined
    ? blocks
    : [block(`public static class ${section.identifier}`, blocks.join('\n'))];
}

/** A file for C# 7 or later with unsafe code allowed, with a static class for each shader. */
export const csharp: Language = {
  title: 'C#',
  extension: '.cs',
  hasLayouts: true,
  nests: true,
  hasModules: false,
  namespace: 'Shaders',
  bindingsName: 'Bindings',
  isReserved: (identifier, outer) =>
    identifier === outer || isReservedForMember(identifier) || isNoTypeName(identifier),
  print(file) {
    const arrays = new ArrayTypes();
    const sections = [file.shared, ...file.shaders].flatMap((section) => printSection(section, file, arrays));
    const blocks = [...sections, ...arrays.declarations];
    // The tag keeps analysers away. The warnings are for names in lower case, and for missing documentation.
    const opening = `// <auto-generated/>\n// ${generatedNotice}\n#pragma warning disable 1591, 8981\n`;
    return `${opening}using System.Runtime.InteropServices;\n\n${block(`namespace ${file.namespace}`, blocks.join('\n'))}`;
  },
};
