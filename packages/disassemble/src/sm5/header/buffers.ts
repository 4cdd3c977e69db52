import {
  enumName,
  printable,
  type RdefBuffer,
  type RdefType,
  type RdefVariable,
  VariableClass,
  VariableFlag,
  VariableType,
  wordAt,
} from '@dxcontainer/format';
import type { Comments } from '../../comments';
import { printWord } from '../literals';

const bufferWords = ['cbuffer', 'tbuffer', 'interfaces', 'Resource bind info for'];
const absent = 0xffffffff;
/** Where the note about offsets starts, after the line's own slashes and space. */
const noteColumn = 37;

const isStruct = (type: RdefType): boolean => type.class === VariableClass.Struct;

function printScalar(type: number): string {
  if (type === VariableType.InterfacePointer) return 'interface';
  if (type === VariableType.Sampler) return 'SamplerState';
  if (type === VariableType.UInt8) return 'byte';
  const name = enumName(VariableType, type) ?? 'UNKNOWN';
  return /Texture|Buffer/.test(name) ? name : name.toLowerCase();
}

function printType({ class: typeClass, type, rows, columns, name }: RdefType): string {
  const scalar = printScalar(type);
  switch (typeClass) {
    case VariableClass.Vector:
      return `${scalar}${columns}`;
    case VariableClass.MatrixRows:
      return `row_major ${scalar}${rows}x${columns}`;
    case VariableClass.MatrixColumns:
      return `${scalar}${rows}x${columns}`;
    case VariableClass.InterfacePointer:
      return name === undefined ? scalar : `${scalar} ${printable(name)}`;
    default:
      return scalar;
  }
}

/** Prints a variable or a member. FXC gives every offset from the start of the buffer. */
function printDeclaration(
  out: Comments,
  name: string,
  type: RdefType,
  offset: number,
  indent: string,
  note: string,
): void {
  let start = '}';
  if (isStruct(type)) {
    const inner = `${indent}    `;
    out.lines(type.name === undefined ? `${indent}struct` : `${indent}struct ${printable(type.name)}`);
    out.lines(`${indent}{`, inner);
    for (const [index, member] of type.members.entries()) {
      if (index > 0 && isStruct(member.type)) out.lines(inner);
      const memberOffset = (offset + member.offset) >>> 0;
      const memberNote = `Offset: ${String(memberOffset).padStart(4)}`;
      printDeclaration(out, member.name, member.type, memberOffset, inner, memberNote);
    }
    out.lines('');
  } else start = printType(type);
  const declaration = `${indent}${start} ${printable(name)}${type.elements > 1 ? `[${type.elements}]` : ''};`;
  out.lines(`${declaration.padEnd(noteColumn)}// ${note}`);
}

function printPlacement({ offset, size, flags }: RdefVariable): string {
  if (offset === absent) return 'Offset:  N/A Size:   N/A [unused]';
  const unused = flags & VariableFlag.Used ? '' : ' [unused]';
  return `Offset: ${String(offset).padStart(4)} Size: ${String(size).padStart(5)}${unused}`;
}

function printDefaultValue(out: Comments, bytes: Uint8Array): void {
  for (let start = 0; start + 4 <= bytes.length; start += 16) {
    let line = start === 0 ? '     = ' : '       ';
    for (let at = start; at < start + 16 && at + 4 <= bytes.length; at += 4) line += `${printWord(wordAt(bytes, at))} `;
    out.lines(line);
  }
}

/** The textures and samplers that a variable's type holds. */
function printHeldResources(out: Comments, variable: RdefVariable): void {
  const { startTexture = absent, textureCount = 0, startSampler = absent, samplerCount = 0 } = variable;
  const held: string[] = [];
  if (startTexture !== absent && textureCount > 0) {
    const last = startTexture + textureCount - 1;
    held.push(textureCount > 1 ? `Textures:  t${startTexture}-t${last}` : `Texture:   t${startTexture}`);
  }
  if (startSampler !== absent && samplerCount > 0) {
    const last = startSampler + samplerCount - 1;
    held.push(samplerCount > 1 ? `Samplers: s${startSampler}-s${last}` : `Sampler: s${startSampler}`);
  }
  if (held.length > 0) out.lines(`${''.padEnd(noteColumn)}// ${held.join(', ')}`);
}

/** Prints the layout of each buffer of RDEF. */
export function printBuffers(out: Comments, buffers: readonly RdefBuffer[]): void {
  if (buffers.length === 0) return;
  out.lines('Buffer Definitions: ', '');
  for (const { name, type, variables } of buffers) {
    out.lines(`${bufferWords[type] ?? '<unknown buffer type>'} ${printable(name)}`, '{', '');
    for (const [index, variable] of variables.entries()) {
      if (index > 0 && isStruct(variable.type)) out.lines('  ');
      printDeclaration(out, variable.name, variable.type, variable.offset, '  ', printPlacement(variable));
      if (variable.defaultValue !== undefined) printDefaultValue(out, variable.defaultValue);
      printHeldResources(out, variable);
    }
    out.lines('', '}', '');
  }
  out.lines('');
}
