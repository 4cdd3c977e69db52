import type { Type } from '@dxcontainer/bitcode';
import { ShaderKind } from '@dxcontainer/format';
import { type IrType, printOuterType } from '@dxcontainer/ir-text';

const maxNameLength = 120;

/** A name from the module, in quotes and cut to a length that suits a message. A mangled name loses its mangling. */
export function quoted(name: string): string {
  const start = name.slice(0, maxNameLength);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: LLVM marks a mangled name with the byte 1.
  const plain = /^\x01\?(\w+)@/.exec(start)?.[1];
  return `"${plain ?? (start === name ? name : `${start}...`)}"`;
}

/** A type as a listing spells it, with the inner parts of a very large one left out. */
export function spell(type: Type | IrType): string {
  let budget = 24;
  const print = (inner: IrType): string => (budget-- > 0 ? printOuterType(inner, print) : '...');
  const text = print(type);
  return text.length > 2 * maxNameLength ? `${text.slice(0, 2 * maxNameLength)}...` : text;
}

/** Such as `a, b or c`. */
export function listOf(items: readonly (string | number)[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

const stageNames = Object.keys(ShaderKind).map((name) => name.replace(/\B[A-Z]/g, ' $&').toLowerCase());

/** Such as `closest hit`. */
export function stageName(stage: number): string {
  return stageNames[stage] ?? `stage ${stage}`;
}

/** Such as `a pixel shader`. */
export function aShader(stage: number): string {
  const name = stageName(stage);
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name} shader`;
}

/** The stages of a mask with a bit for each `ShaderKind`, such as `pixel and compute shaders`. */
export function stagesIn(mask: number): string {
  const names = stageNames.filter((_, stage) => stage !== ShaderKind.Library && (mask >> stage) & 1);
  return `${listOf(names, 'and')} shaders`;
}

/** The same text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
