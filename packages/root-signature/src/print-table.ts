import {
  expectObject,
  printEnum,
  RootFlag,
  RootParameterType,
  type RootSignature,
  RootSignatureVersion,
} from '@dxcontainer/format';
import { printColumns } from '@dxcontainer/format/text';
import {
  listRootBindings,
  maxRootCost,
  parameterCost,
  printRegisters,
  printVisibility,
  type RootBinding,
  rootSignatureCost,
} from './bindings';
import { classKeywords } from './grammar';

function describeKind({ kind, resourceClass }: RootBinding): string {
  if (kind === 'constants') return 'constants';
  if (kind === 'static-sampler') return 'static sampler';
  return `${kind === 'range' ? 'table' : 'root'} ${classKeywords[resourceClass] ?? resourceClass}`;
}

/** A table of each parameter's slot, registers, visibility and cost in words, with the total. */
export function printRootSignatureTable(signature: RootSignature): string {
  expectObject(signature, 'signature');
  const { parameters, version, flags } = signature;
  const slots = parameters.map((parameter, index): string[][] => {
    const isEmpty = parameter.type === RootParameterType.DescriptorTable && parameter.ranges.length === 0;
    return isEmpty ? [[String(index), 'empty table', '', '', printVisibility(parameter.visibility), '1']] : [];
  });
  const samplers: string[][] = [];
  for (const binding of listRootBindings(signature)) {
    const cells = [describeKind(binding), printRegisters(binding), String(binding.space)];
    const { index } = binding;
    const visibility = printVisibility(binding.visibility);
    if (binding.kind === 'static-sampler') samplers.push(['-', ...cells, visibility, '0']);
    else if (binding.range) slots[index].push(['', ...cells]);
    else slots[index].push([String(index), ...cells, visibility, String(parameterCost(parameters[index]))]);
  }
  const head = ['slot', 'kind', 'registers', 'space', 'visibility', 'words'];
  const limit =
    flags & RootFlag.LocalRootSignature ? ' words (local, so not limited to 64)' : ` of ${maxRootCost} words`;
  const total = `Version ${printEnum(RootSignatureVersion, version)}, ${rootSignatureCost(signature)}${limit}\n`;
  return printColumns([head, ...slots.flat(), ...samplers]) + total;
}
