import type { ConstantReplacer } from '@dxcontainer/format';
import { bindingOf, hasRanges, type Sm5Binding } from '../read/bindings';
import { OperandType } from '../tokens/enums';
import { makeLiteral } from '../tokens/make';
import type { Operand, Sm5Program } from '../tokens/model';
import { rewriteOperands, type Use } from './rewrite';

const letters = [...'xyzw'];

/** The new word of each component that an operand reads, by its letter. */
function wordsOf(
  operand: Operand,
  buffer: Sm5Binding,
  isRanged: boolean,
  replace: ConstantReplacer,
): Map<string, number> {
  const row = operand.indices[operand.indices.length - 1];
  const register = operand.indices[isRanged ? 1 : 0];
  const words = new Map<string, number>();
  for (const letter of new Set(operand.components)) {
    const bits = replace({
      space: buffer.space,
      lowerBound: buffer.lowerBound,
      register: register.relative ? undefined : register.value,
      offset: 16 * (row.value | 0) + 4 * letters.indexOf(letter),
      size: 4,
      isComputed: row.relative !== undefined,
    });
    if (bits !== undefined) words.set(letter, Number(bits));
  }
  return words;
}

function withWords(operand: Operand, words: Map<string, number>, { role, gather }: Use): Operand {
  const others = letters.filter((letter) => operand.components.includes(letter) && !words.has(letter));
  const isPlain = !operand.negate && !operand.absolute && operand.minPrecision === 0;
  // A literal has no swizzle and no modifier, is no index, and for doubles has another type.
  if (others.length === 0 && isPlain && role !== undefined && role !== 'doubles')
    return makeLiteral(Array.from(operand.components, (letter) => words.get(letter) ?? 0));
  const literal = {
    ...makeLiteral(letters.map((letter) => words.get(letter) ?? 0)),
    minPrecision: operand.minPrecision,
  };
  const pieces = [{ mask: letters.filter((letter) => words.has(letter)).join(''), source: literal }];
  if (others.length > 0) {
    const components = letters.map((letter) => (others.includes(letter) ? letter : others[0])).join('');
    pieces.push({ mask: others.join(''), source: { ...operand, selection: 'swizzle', components } });
  }
  return gather(operand, pieces);
}

/** Asks `replace` about each component of a constant buffer that the code reads, and puts its answers in their place. */
export function replaceConstantReads(program: Sm5Program, replace: ConstantReplacer): void {
  const buffers = new Map<number, Sm5Binding>();
  for (const binding of program.instructions.map(bindingOf))
    if (binding?.class === 'cbv') buffers.set(binding.id, binding);
  const isRanged = hasRanges(program);
  rewriteOperands(program, (operand, use) => {
    const isBuffer = operand.type === OperandType.cb && operand.indices.length === (isRanged ? 3 : 2);
    const buffer = isBuffer ? buffers.get(operand.indices[0].value) : undefined;
    const words = buffer && wordsOf(operand, buffer, isRanged, replace);
    return words?.size ? withWords(operand, words, use) : operand;
  });
}
