import {
  type DescriptorRange,
  DxError,
  enumName,
  expectObject,
  type RootParameter,
  RootParameterType,
  type RootSignature,
  RootSignatureVersion,
  staticSamplerDefaults,
} from '@dxcontainer/format';
import { type Argument, type ElementSyntax, fieldsOf, grammar } from './grammar';
import { printVersionComment } from './version-comment';

const lineWidth = 100;
const indent = '    ';

/** The fewest digits that read back as the same 32-bit float. */
export function printDecimal(value: number): string {
  if (!Number.isFinite(value)) return String(value).toUpperCase();
  // The compilers read a number without a point as a 32-bit integer, which has no -0.
  if (Object.is(value, -0)) return '-0.0';
  for (let digits = 1; ; digits++) {
    const rounded = Number(Math.fround(value).toPrecision(digits));
    if (
      digits > 16 ||
      (Math.fround(rounded) === Math.fround(value) && Math.abs(rounded) <= staticSamplerDefaults.maxLOD)
    ) {
      return Math.abs(rounded) < 2 ** 31 ? String(rounded) : rounded.toExponential();
    }
  }
}

function printFlags({ words }: Argument, flags: number): string[] {
  const names: string[] = [];
  let rest = flags;
  for (const [word, bit] of Object.entries(words)) {
    if (rest & bit) names.push(word);
    rest &= ~bit;
  }
  return rest === 0 ? names : [...names, String(rest >>> 0)];
}

function printValue(argument: Argument, value: number): string {
  if (argument.kind === 'flags') return printFlags(argument, value).join(' | ');
  return argument.kind === 'float' ? printDecimal(value) : (enumName(argument.words, value) ?? String(value));
}

function printArguments(element: object, syntax: ElementSyntax, version: number): string[] {
  const printed: string[] = [];
  for (const argument of syntax.arguments) {
    const value = fieldsOf(element)[argument.field];
    if (value === undefined || Object.is(value, argument.fallback)) continue;
    if (argument.kind === 'flags' && (value === 0 || version === RootSignatureVersion['1.0'])) continue;
    printed.push(
      argument.kind === 'register' ? argument.name + value : `${argument.name} = ${printValue(argument, value)}`,
    );
  }
  return printed;
}

/** On one line where that fits, and otherwise with a line for each item. */
function printCall(keyword: string, items: string[], separator = ','): string {
  const line = `${keyword}(${items.join(`${separator} `)})`;
  return line.length < lineWidth ? line : `${keyword}(\n${indent}${items.join(`${separator}\n${indent}`)})`;
}

/** The spelling of a range. Bytes can hold a type that has none. */
export function syntaxOfRange({ rangeType }: DescriptorRange): ElementSyntax {
  const syntax = grammar().ranges[rangeType];
  if (syntax === undefined) throw new DxError('rootsig-value', `a descriptor range has the unknown type ${rangeType}`);
  return syntax;
}

function printParameter(parameter: RootParameter, version: number): string {
  const syntax = grammar().parameters[parameter.type];
  const ranges = (parameter.type === RootParameterType.DescriptorTable ? parameter.ranges : []).map((range) => {
    const rangeSyntax = syntaxOfRange(range);
    return `${rangeSyntax.keyword}(${printArguments(range, rangeSyntax, version).join(', ')})`;
  });
  return printCall(syntax.keyword, ranges.concat(printArguments(parameter, syntax, version)));
}

/**
 * HLSL text without the defaults: bare, or as `#define macro`. A version other than 1.1 is named in a comment, which
 * the parser obeys. Throws a `DxError` for a range of an unknown type, which has no spelling.
 *
 * @example
 * printRootSignature(parseRootSignature('CBV(b0, space = 0)')); // 'CBV(b0)\n'
 */
export function printRootSignature(signature: RootSignature, macro?: string): string {
  expectObject(signature, 'signature');
  const { version, flags, parameters, staticSamplers } = signature;
  const { flags: flagsSyntax, sampler: samplerSyntax } = grammar();
  const text = [
    ...(flags === 0 ? [] : [printCall(flagsSyntax.keyword, printFlags(flagsSyntax.arguments[0], flags), ' |')]),
    ...parameters.map((parameter) => printParameter(parameter, version)),
    ...staticSamplers.map((sampler) =>
      printCall(samplerSyntax.keyword, printArguments(sampler, samplerSyntax, version)),
    ),
  ].join(',\n');
  const comment = version === RootSignatureVersion['1.1'] ? '' : printVersionComment(version);
  const body = text === '' ? 'RootFlags(0)' : text;
  if (macro === undefined) return `${comment}${body}\n`;
  const lines = body.split('\n').map((line) => line.replace(/^( *)(.*)$/, `${indent}$1"$2"`));
  return `${comment}#define ${macro} \\\n${lines.join(' \\\n')}\n`;
}
