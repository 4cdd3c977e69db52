import { expectArray, RootParameterType, type RootSignature } from '@dxcontainer/format';
import { type MetadataNode, metadataInt, printFloat, printMetadata, printName } from '@dxcontainer/ir-text';
import { listRootBindings } from '../bindings';
import type { ElementOrder } from '../definition';
import { defaultFlags } from '../flags';
import { type ElementSyntax, fieldsOf, grammar } from '../grammar';
import { syntaxOfRange } from '../print';

/** A function with its root signature. */
export interface RootSignatureEntry {
  /** Of the function. Without one, the entry has `null` in its place. */
  name?: string;
  signature: RootSignature;
  /** By default the flags, if there are any, then the parameters, then the samplers. */
  order?: ElementOrder;
}

function buildElements({ signature, order }: RootSignatureEntry): MetadataNode {
  const { version, flags, parameters, staticSamplers } = signature;
  const defaults = new Map<object, number>();
  for (const binding of listRootBindings(signature))
    defaults.set(binding.element, binding.kind === 'static-sampler' ? 0 : defaultFlags(binding, version));
  const build = (element: object, syntax: ElementSyntax): MetadataNode => [
    syntax.tag,
    ...syntax.operands.map((field) => {
      // Only flags can be left out, and metadata spells out what that means.
      const value = fieldsOf(element)[field] ?? (defaults.get(element) as number);
      const isFloat = syntax.arguments.some((argument) => argument.field === field && argument.kind === 'float');
      return isFloat ? { type: 'float', value: printFloat(Math.fround(value), 6) } : metadataInt(value);
    }),
  ];
  const nodes = {
    flags: flags !== 0 || order?.includes('flags') ? [build(signature, grammar().flags)] : [],
    parameter: parameters.map((parameter): MetadataNode => {
      const ranges = parameter.type === RootParameterType.DescriptorTable ? parameter.ranges : [];
      return [
        ...build(parameter, grammar().parameters[parameter.type]),
        ...ranges.map((range) => build(range, syntaxOfRange(range))),
      ];
    }),
    sampler: staticSamplers.map((sampler) => build(sampler, grammar().sampler)),
  };
  const taken = { flags: 0, parameter: 0, sampler: 0 };
  const ordered = (order ?? []).flatMap((role) => nodes[role].slice(taken[role], ++taken[role]));
  return ordered.concat(...(['flags', 'parameter', 'sampler'] as const).map((role) => nodes[role].slice(taken[role])));
}

/** The operands of `!dx.rootsignatures`, as plain data. Nothing is validated. */
export function buildRootSignatureMetadata(entries: readonly RootSignatureEntry[]): MetadataNode[] {
  expectArray(entries, 'entries');
  return entries.map((entry) => [
    entry.name === undefined ? null : { type: 'ptr', value: `@${printName(entry.name)}` },
    buildElements(entry),
    metadataInt(entry.signature.version),
  ]);
}

/** `!dx.rootsignatures` and its nodes as LLVM IR text, numbered and shared as clang 22 does. Nothing is validated. */
export function printRootSignatureMetadata(entries: readonly RootSignatureEntry[]): string {
  return printMetadata({ 'dx.rootsignatures': buildRootSignatureMetadata(entries) }).replace('\n\n', '\n');
}
