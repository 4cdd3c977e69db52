import type { CodeFile, Language, NamedBinding, Section } from '../language';
import type { HostScalar, HostStruct, HostType } from '../layout/model';
import { Scope, wordSet } from '../scope';
import {
  constantsOf,
  describeBinding,
  generatedNotice,
  indent,
  lookUpStruct,
  type NamedBits,
  type NamedField,
  nameFields,
} from './printing';

const isKeyword = wordSet(`abstract as async await become box break const continue crate do dyn else enum extern false
  final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super
  trait true try type typeof unsafe unsized use virtual where while yield`);

/** What the generated code refers to, which a struct or a module of the same name would hide. */
const isUsedName = wordSet('core std Padded bool f32 f64 i16 i32 i64 u8 u16 u32 u64 usize');

/** The names are the shader's, and a program seldom uses them all. */
const allowLints = '#[allow(dead_code, non_camel_case_types, non_snake_case)]\n';

const paddedType = `/// An element of an array in a constant buffer, with the rest of its 16-byte row.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
${allowLints}pub struct Padded<T, const N: usize> {
    pub value: T,
    pub _pad: [u8; N],
}
`;

const layoutMacro = `/// Checks a struct's size and offsets at compile time, and gives it a default of all zeros. Each offset is checked by
/// marking its byte and finding the mark in the field, since \`offset_of!\` needs Rust 1.77.
macro_rules! shader_layout {
    ($name:ident, $size:literal $(, $field:ident: $offset:literal)*) => {
        const _: () = {
            assert!(core::mem::size_of::<$name>() == $size, "not the shader's layout");
            $({
                let mut bytes = [0u8; $size];
                bytes[$offset] = 1;
                let value: $name = unsafe { core::mem::transmute(bytes) };
                let first = unsafe { *(core::ptr::addr_of!(value.$field) as *const u8) };
                assert!(first == 1, "not the shader's layout");
            })*
        };

        impl core::default::Default for $name {
            fn default() -> Self {
                unsafe { core::mem::zeroed() }
            }
        }
    };
}
`;

const scalarName = ({ kind, bits }: HostScalar): string => `${kind[0]}${bits}`;

/** `top` is the path to the file's top level. */
function typeName(type: HostType, top: string, nameStruct: (struct: HostStruct) => string): string {
  if (type.kind === 'scalar') return scalarName(type.scalar);
  if (type.kind === 'struct') return nameStruct(type.struct);
  if (type.kind === 'array') return `[${typeName(type.element, top, nameStruct)}; ${type.length}]`;
  return `${top}Padded<${typeName(type.value, top, nameStruct)}, ${type.size - type.value.size}>`;
}

/** A method that reads each bitfield, and one that sets it. */
function printBitMethods({ offset, size, members }: NamedBits, scope: Scope): string[] {
  const [word, bits] = [`self._bits${offset}`, 8 * size];
  return members.flatMap(({ identifier, scalar, bitOffset, bitWidth }) => {
    const type = scalarName({ kind: scalar.kind, bits });
    const mask = `0x${(((1n << BigInt(bitWidth)) - 1n) << BigInt(bitOffset)).toString(16)}`;
    const read = `((${word} << ${bits - bitOffset - bitWidth}) as ${type}) >> ${bits - bitWidth}`;
    const write = `${word} = (${word} & !${mask}) | (((value as u${bits}) << ${bitOffset}) & ${mask});`;
    return [
      `pub const fn ${identifier}(&self) -> ${type} {\n    ${read}\n}\n`,
      `pub fn ${scope.claim(`set_${identifier}`)}(&mut self, value: ${type}) {\n    ${write}\n}\n`,
    ];
  });
}

function fieldName(field: NamedField): string {
  return field.kind === 'value' ? field.identifier : `_${field.kind === 'bits' ? 'bits' : 'pad'}${field.offset}`;
}

function printStruct(struct: HostStruct, name: string, nameType: (type: HostType) => string): string {
  const scope = new Scope(isKeyword);
  const fields = nameFields(struct, scope);
  const lines = fields.map((field) => {
    if (field.kind === 'padding') return `pub ${fieldName(field)}: [u8; ${field.size}],\n`;
    const [comment, type] =
      field.kind === 'value'
        ? [field.comment, nameType(field.type)]
        : [field.members.map(({ identifier }) => identifier).join(', '), `u${8 * field.size}`];
    return `/// ${field.offset}: \`${comment}\`\npub ${fieldName(field)}: ${type},\n`;
  });
  const offsets = fields.flatMap((field) => (field.kind === 'padding' ? [] : `, ${fieldName(field)}: ${field.offset}`));
  const methods = fields.flatMap((field) => (field.kind === 'bits' ? printBitMethods(field, scope) : []));
  return [
    `#[repr(C${struct.isPacked ? `, packed(${struct.alignment})` : ''})]\n#[derive(Clone, Copy, Debug)]\n`,
    `${allowLints}pub struct ${name} {\n${indent(lines.join(''))}}\n`,
    `shader_layout!(${name}, ${struct.size}${offsets.join('')});\n`,
    methods.length === 0 ? '' : `\n${allowLints}impl ${name} {\n${indent(methods.join('\n'))}}\n`,
  ].join('');
}

function printBinding(binding: NamedBinding): string {
  const constants = constantsOf(binding).map(([field, value]) => `pub const ${field.toUpperCase()}: u32 = ${value};\n`);
  return `/// ${describeBinding(binding)}\npub mod ${binding.identifier} {\n${indent(constants.join(''))}}\n`;
}

const inModule = (name: string, blocks: string[]): string =>
  `${allowLints}pub mod ${name} {\n${indent(blocks.join('\n'))}}\n`;

function printSection(section: Section, file: CodeFile): string[] {
  const top = section.identifier === undefined ? '' : 'super::';
  const nameStruct = (struct: HostStruct): string => {
    const { identifier, isShared } = lookUpStruct(struct, section, file);
    return isShared ? top + identifier : identifier;
  };
  const aliases = Array.from(section.aliases, ([struct, name]) => `pub type ${name} = ${nameStruct(struct)};\n`);
  const blocks = [
    ...(aliases.length === 0 ? [] : [aliases.join('')]),
    ...Array.from(section.structs, ([struct, name]) =>
      printStruct(struct, name, (type) => typeName(type, top, nameStruct)),
    ),
    ...(section.bindings.length === 0
      ? []
      : [inModule(section.bindingsIdentifier, section.bindings.map(printBinding))]),
  ];
  return section.identifier === undefined ? blocks : [inModule(section.identifier, blocks)];
}

/** A module for Rust 1.63 or later that depends on nothing, with a module inside for each shader. */
export const rust: Language = {
  title: 'Rust',
  extension: '.rs',
  hasLayouts: true,
  nests: true,
  hasModules: true,
  bindingsName: 'bindings',
  isReserved: (identifier) => isKeyword(identifier) || isUsedName(identifier),
  print(file) {
    const blocks = [file.shared, ...file.shaders].flatMap((section) => printSection(section, file));
    const uses = (text: string): boolean => blocks.some((block) => block.includes(text));
    const helpers = [...(uses('shader_layout!') ? [layoutMacro] : []), ...(uses('Padded<') ? [paddedType] : [])];
    return [`// ${generatedNotice}\n`, ...helpers, ...blocks].join('\n');
  },
};
