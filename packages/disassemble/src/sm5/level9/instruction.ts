import { printMask, type TextSink } from '@dxcontainer/format';
import { floatOfWord } from '@dxcontainer/format/bytes';
import { type Level9Instruction, printSwizzle } from '@dxcontainer/sm5';
import { printPrecision } from '../operand';
import type { Level9Opcode } from './opcodes';

/** The prefix of each register type. Type 3 is `t` in a pixel shader. */
const prefixes = 'r v c a oPos oD oT i oC oDepth s c c c b aL r vPos l p'.split(' ');
const RegisterType = { address: 3, rasterizer: 4, depth: 9, sampler: 10, loop: 15 } as const;
const rasterizerOutputs = ['oPos', 'oFog', 'oPts'];
const usages =
  'position blendweight blendindices normal psize texcoord tangent binormal tessfactor positiont color fog depth sample'.split(
    ' ',
  );
const textureTypes = ['', '', '_2d', '_cube', '_volume'];
const comparisons = ['', '_gt', '_eq', '_ge', '_lt', '_ne', '_le'];
const SourceModifier = { negate: 1, absolute: 11, negateAbsolute: 12, not: 13 } as const;
const unswizzled = 0xe4;
const relativeBit = 0x2000;

const typeOf = (token: number): number => ((token >> 28) & 7) | ((token >> 8) & 0x18);

function printRegister(token: number, isPixel: boolean): string {
  const type = typeOf(token);
  const number = token & 0x7ff;
  if (type === RegisterType.rasterizer) return rasterizerOutputs[number] ?? `oX${number}`;
  if (type === RegisterType.depth || type === RegisterType.loop) return prefixes[type];
  return (isPixel && type === RegisterType.address ? 't' : (prefixes[type] ?? '???')) + number;
}

function printComponents(token: number, isResult: boolean): string {
  const picks = (token >> 16) & 0xff;
  if (isResult) return (picks & 15) === 15 ? '' : `.${printMask(picks)}`;
  if (picks === unswizzled) return '';
  const swizzle = printSwizzle(picks);
  return `.${picks === (picks & 3) * 0x55 ? swizzle[0] : swizzle}`;
}

/** Prints the operands that `words` hold. One with a computed index takes two words. */
function printOperands(sink: TextSink, words: readonly number[], hasResult: boolean, isPixel: boolean): void {
  for (let index = 0; index < words.length; index++) {
    const token = words[index];
    const isResult = hasResult && index === 0;
    const modifier = isResult ? 0 : (token >> 24) & 15;
    sink.write(index === 0 ? ' ' : ', ');
    if (modifier === SourceModifier.negate || modifier === SourceModifier.negateAbsolute) sink.write('-');
    if (modifier === SourceModifier.not) sink.write('!');
    const absolute = modifier === SourceModifier.absolute || modifier === SourceModifier.negateAbsolute;
    sink.write(printRegister(token, isPixel) + (absolute ? '_abs' : ''), 'local');
    if (token & relativeBit && index + 1 < words.length) {
      const address = words[++index];
      sink.write(`[${printRegister(address, isPixel)}${printComponents(address, false)}]`);
    }
    sink.write(printComponents(token, isResult), 'type');
    if (token & 0xc000) sink.write(` {${printPrecision((token >> 14) & 3)}}`, 'type');
  }
}

/** What `%.9g` gives in the C runtime that FXC uses, whose exponents have three digits. */
function printGeneral(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? '1.#QNAN' : `${Math.sign(value)}.#INF`;
  if (value === 0) return Object.is(value, -0) ? '-0' : '0';
  const [digits, power] = value.toExponential(8).split('e');
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 9) return String(Number(value.toPrecision(9)));
  return `${Number(digits)}e${power[0]}${power.slice(1).padStart(3, '0')}`;
}

function printConstant(name: string, word: number): string {
  if (name === 'def') return printGeneral(floatOfWord(word));
  return name === 'defi' ? String(word | 0) : String(word !== 0);
}

function resultSuffix(result: number): string {
  return (result & 0x100000 ? '_sat' : '') + (result & 0x200000 ? '_pp' : '') + (result & 0x400000 ? '_centroid' : '');
}

function usageSuffix(usage: number, register: number, isPixel: boolean): string {
  if (typeOf(register) === RegisterType.sampler) return textureTypes[(usage >> 27) & 15] || '_unknown';
  return isPixel ? '' : `_${usages[usage & 15] ?? 'unknown'}${(usage >> 16) & 15 || ''}`;
}

/** Prints a Shader Model 2 instruction, without ending its line. */
export function printLevel9Instruction(
  sink: TextSink,
  { mode, words }: Level9Instruction,
  [name, , kind]: Level9Opcode,
  isPixel: boolean,
): void {
  if (name === 'dcl') {
    sink.write(name + usageSuffix(words[0], words[1], isPixel) + resultSuffix(words[1]), 'opcode');
    printOperands(sink, words.slice(1), true, isPixel);
  } else if (kind === 'definition') {
    sink.write(name, 'opcode');
    printOperands(sink, words.slice(0, 1), true, isPixel);
    for (const word of words.slice(1)) {
      sink.write(', ');
      sink.write(printConstant(name, word), 'number');
    }
  } else {
    const modeSuffix = (name === 'texld' ? ['', 'p', 'b'] : comparisons)[mode] ?? '';
    sink.write(name + modeSuffix + (kind === 'flow' ? '' : resultSuffix(words[0])), 'opcode');
    printOperands(sink, words, kind !== 'flow', isPixel);
  }
}
