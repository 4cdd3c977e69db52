import { type Module, type Type, typeOf } from '@dxcontainer/bitcode';
import type { ShaderFlagName } from '../metadata/shader-flags';
import { groupSharedAddressSpace } from '../operations/types';
import { type Code, forEachValue } from './code';

const Trait = { Double: 1, Int64: 2, Narrow: 4, GroupShared: 8 };

/** The numbers of `fdiv` among the binary operators, and of `fptoui` to `sitofp` among the casts. */
const floatDivision = 4;
const integerFloatCasts = [3, 4, 5, 6];

/** Only scalars count: DXC sets no flag for a vector of doubles. */
function traitsOf(type: Type): number {
  switch (type.kind) {
    case 'double':
      return Trait.Double;
    case 'half':
      return Trait.Narrow;
    case 'integer':
      return type.width === 64 ? Trait.Int64 : type.width === 16 ? Trait.Narrow : 0;
    case 'pointer':
      return type.addressSpace === groupSharedAddressSpace ? Trait.GroupShared : 0;
    default:
      return 0;
  }
}

function needsDoubleExtensions({ body, callAt }: Code, instruction: number): boolean {
  const operator = body.details[instruction] & 0xff;
  if (body.opcodes[instruction] === 'binary') return operator === floatDivision;
  if (body.opcodes[instruction] === 'cast') return integerFloatCasts.includes(operator);
  return callAt[instruction]?.operation.name === 'Fma';
}

const modulesWithTraits = new WeakMap<Module, boolean>();

/** Most modules have no such type at all, which spares a walk over their code. */
function hasTraits(module: Module): boolean {
  if (!modulesWithTraits.has(module))
    modulesWithTraits.set(
      module,
      module.types.some((type) => traitsOf(type) !== 0),
    );
  return modulesWithTraits.get(module) === true;
}

/** Adds the flags that follow from the types on which a function computes. */
export function addTypeFlags(code: Code, flags: Set<ShaderFlagName>): void {
  const { body, callAt } = code;
  if (!hasTraits(body.module)) return;
  let all = 0;
  let traits = 0;
  const addValue = (value: number): void => {
    traits |= traitsOf(typeOf(body, value));
  };
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const opcode = body.opcodes[instruction];
    // Passing a value to another function, or moving it in or out of a vector, computes nothing.
    if (
      opcode === 'call' ? callAt[instruction] === undefined : opcode === 'extractelement' || opcode === 'insertelement'
    )
      continue;
    traits = 0;
    if (body.results[instruction] !== -1) addValue(body.results[instruction]);
    forEachValue(body, instruction, addValue);
    all |= traits;
    if (traits & Trait.Double && needsDoubleExtensions(code, instruction)) flags.add('DX11_1_DoubleExtensions');
    if (traits & Trait.Int64 && (opcode === 'atomicrmw' || opcode === 'cmpxchg')) flags.add('AtomicInt64OnGroupShared');
  }
  if (all & Trait.Double) flags.add('Doubles');
  if (all & Trait.Int64) flags.add('Int64Ops');
  if (all & Trait.Narrow) flags.add('LowPrecisionPresent');
  if (all & Trait.GroupShared) flags.add('RequiresGroup');
}
