import { type RdefBuffer, type RdefType, type RdefVariable, VariableClass, VariableFlag } from '@dxcontainer/format';
import { printHex, roundUp } from '@dxcontainer/format/bytes';
import { arrayLayout, endOf, type LayoutBuilder, numericLayout, type Packing } from '../layout-builder';
import type { Layout, Member } from '../model/layout';
import { readDefaultValue } from './default-value';
import { holdsData, isStruct, scalarOfType } from './types';

function alignmentOf({ scalarSize = 4, members = [] }: Layout): number {
  return members.reduce((alignment, member) => Math.max(alignment, alignmentOf(member)), scalarSize);
}

function structLayout(builder: LayoutBuilder, type: RdefType, packing: Packing, depth: number): Layout {
  const members = type.members
    .filter((member) => holdsData(member.type))
    .map(({ name, offset, type }) => builder.member(name, offset, layoutOf(builder, type, packing, depth + 1), depth));
  // In the shaders of some effects, a class's members count from the start of the buffer.
  const start = members.reduce((lowest, { offset }) => Math.min(lowest, offset), Infinity);
  for (const member of members) member.offset -= start;
  const layout = { type: type.name ?? 'struct', size: endOf(members), members };
  if (packing === 'structured') layout.size = roundUp(layout.size, alignmentOf(layout));
  return layout;
}

function layoutOf(builder: LayoutBuilder, type: RdefType, packing: Packing, depth: number): Layout {
  const dimensions = type.elements === 0 ? [] : [type.elements];
  if (isStruct(type)) return arrayLayout(structLayout(builder, type, packing, depth), dimensions, packing);
  const scalar = scalarOfType(type);
  const isMatrix = type.class === VariableClass.MatrixRows || type.class === VariableClass.MatrixColumns;
  const order = type.class === VariableClass.MatrixRows ? 'row' : 'column';
  const shape = {
    scalar,
    scalarSize: scalar === 'double' ? 8 : 4,
    rows: type.rows,
    columns: type.columns,
    isVector: type.class === VariableClass.Vector,
    matrixOrder: isMatrix ? order : undefined,
  } as const;
  return arrayLayout(numericLayout(shape, packing), dimensions, packing);
}

function variableMember(builder: LayoutBuilder, variable: RdefVariable, type: RdefType): Member {
  const member = builder.member(variable.name, variable.offset, layoutOf(builder, type, 'constant', 1), 0);
  member.size = variable.size;
  member.used = (variable.flags & VariableFlag.Used) !== 0;
  if (variable.defaultValue !== undefined) {
    member.defaultValue = readDefaultValue(builder, member, variable.defaultValue);
    member.defaultBytes = printHex(variable.defaultValue);
  }
  return member;
}

/** The members of a constant or texture buffer. `isArray` says that it is bound as an array of buffers. */
export function bufferMembers(builder: LayoutBuilder, buffer: RdefBuffer, isArray: boolean): Member[] {
  return buffer.variables
    .filter((variable) => holdsData(variable.type))
    .map((variable) => {
      // FXC calls the one member of `ConstantBuffer<T> many[3]` an array of one.
      const isFalseArray = isArray && variable.type.elements === 1;
      return variableMember(builder, variable, isFalseArray ? { ...variable.type, elements: 0 } : variable.type);
    });
}

/** The element of a structured buffer. */
export function elementLayout(builder: LayoutBuilder, { type, size }: RdefVariable): Layout {
  return { ...layoutOf(builder, type, 'structured', 0), size };
}
