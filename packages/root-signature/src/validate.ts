import {
  type DescriptorRange,
  type DescriptorTable,
  enumName,
  expectObject,
  firstReservedSpace,
  offsetAppend,
  ResourceClass,
  type RootDescriptor,
  RootFlag,
  RootParameterType,
  type RootSignature,
  type StaticSampler,
  unbounded,
  whyNoRootSignatureVersion,
} from '@dxcontainer/format';
import {
  listRootBindings,
  maxRootCost,
  nameBinding,
  parameterCost,
  type RootBinding,
  rootSignatureCost,
} from './bindings';
import type { Report, RootSignatureFault } from './fault';
import { checkFlags } from './flags';
import { type ElementSyntax, fieldsOf, grammar } from './grammar';
import { findOverlaps } from './overlaps';
import { checkSampler } from './samplers';

/** Every ALLOW and DENY flag. */
const graphicsFlags = 0x37f;

/** Text can spell only known values, but bytes and metadata can hold any. */
function checkKnownValues(element: object, syntax: ElementSyntax, report: Report): void {
  for (const { name, field, kind, words } of syntax.arguments) {
    const value = fieldsOf(element)[field];
    // `checkSampler` judges this one, since only a comparison filter reads it.
    if (value === undefined || field === 'comparisonFunc') continue;
    if (kind === 'enum' && enumName(words, value) === undefined) {
      report('rootsig-value', `${name} has the unknown value ${value}`, field);
    } else if (kind === 'flags' && value !== 0) {
      const unknown = Object.values(words).reduce((rest, bit) => rest & ~bit, value) >>> 0;
      if (unknown !== 0) report('rootsig-flags', `the flags have the unknown bits 0x${unknown.toString(16)}`, field);
    }
  }
}

function checkRange(range: DescriptorRange, report: Report): void {
  const { rangeType, numDescriptors: count, baseShaderRegister: first } = range;
  const syntax = grammar().ranges[rangeType];
  if (syntax === undefined) report('rootsig-value', `the range has the unknown type ${rangeType}`);
  else checkKnownValues(range, syntax, report);
  if (count === 0) report('rootsig-value', 'numDescriptors must be at least 1', 'numDescriptors');
  if (count !== unbounded && first + count - 1 > unbounded) {
    const reason = `${count} registers from ${first} on run past the last register, ${unbounded}`;
    report('rootsig-overflow', reason, 'numDescriptors');
  }
}

function checkBinding(binding: RootBinding, version: number, report: Report): void {
  const { kind, element } = binding;
  if (binding.first === unbounded) {
    const field = kind === 'range' ? 'baseShaderRegister' : 'shaderRegister';
    report('rootsig-value', `the register must be below ${unbounded}`, field);
  }
  if (binding.space >= firstReservedSpace) {
    report(
      'rootsig-reserved-space',
      `spaces from ${firstReservedSpace} up are reserved for the system`,
      'registerSpace',
    );
  }
  if (kind === 'static-sampler') {
    checkKnownValues(element, grammar().sampler, report);
    checkSampler(element as StaticSampler, version, report);
  } else if (kind !== 'constants') checkFlags(binding, (element as RootDescriptor).flags, version, report);
  if (kind === 'range') checkRange(element as DescriptorRange, report);
}

function checkTable({ ranges }: DescriptorTable, reportOn: (range: number) => Report): void {
  const isSampler = (range: DescriptorRange): boolean => range.rangeType === ResourceClass.Sampler;
  const mixed = ranges.findIndex((range) => isSampler(range) !== isSampler(ranges[0]));
  if (mixed >= 0) {
    reportOn(mixed)(
      'rootsig-mixed-table',
      'samplers and other descriptors lie in different heaps, so they need a table each',
    );
  }
  let next = 0;
  ranges.forEach(({ numDescriptors: count, offsetInDescriptorsFromTableStart: offset }, index) => {
    const start = offset === offsetAppend ? next : offset;
    if (start === Infinity) {
      reportOn(index)(
        'rootsig-append',
        'no range can be appended to an unbounded one; give it an offset, or put it first',
      );
    } else if (start + (count === unbounded ? 0 : count - 1) > unbounded) {
      reportOn(index)('rootsig-overflow', `from offset ${start} on, the range runs past the last offset, ${unbounded}`);
    }
    // A range that has no place gives none to the next, and one fault is enough for both.
    next = count === unbounded ? Infinity : start > unbounded ? 0 : start + count;
  });
}

function checkCost(signature: RootSignature): RootSignatureFault[] {
  const cost = rootSignatureCost(signature);
  if (cost <= maxRootCost || signature.flags & RootFlag.LocalRootSignature) return [];
  let used = 0;
  const index = signature.parameters.findIndex((parameter) => {
    used += parameterCost(parameter);
    return used > maxRootCost;
  });
  const reason =
    `the root arguments take ${cost} words, and parameter ${index} passes the limit of ${maxRootCost} ` +
    '(a table takes 1, a root descriptor 2, and each constant 1)';
  return [{ code: 'rootsig-too-large', reason, element: signature.parameters[index] }];
}

/**
 * Every rule of the D3D12 runtime that a root signature breaks, each with the element at fault. None means that it is
 * valid.
 *
 * @example
 * validateRootSignature(parseRootSignature('CBV(b0), CBV(b0)', { unchecked: true }))[0].code; // 'rootsig-overlap'
 */
export function validateRootSignature(signature: RootSignature): RootSignatureFault[] {
  expectObject(signature, 'signature');
  const { version } = signature;
  const unknown = whyNoRootSignatureVersion(version);
  if (unknown !== undefined) return [{ code: 'rootsig-value', reason: unknown, element: signature, field: 'version' }];
  const faults: RootSignatureFault[] = [];
  const reportOn =
    (element: object, where?: Parameters<typeof nameBinding>[0]): Report =>
    (code, reason, field) => {
      faults.push({ code, reason: `${where ? nameBinding(where) : 'RootFlags'}: ${reason}`, element, field });
    };
  checkKnownValues(signature, grammar().flags, reportOn(signature));
  if (signature.flags & RootFlag.LocalRootSignature && signature.flags & graphicsFlags) {
    reportOn(signature)(
      'rootsig-flags',
      'LOCAL_ROOT_SIGNATURE does not go with the ALLOW and DENY flags, which are for graphics',
    );
  }
  signature.parameters.forEach((parameter, index) => {
    checkKnownValues(
      parameter,
      grammar().parameters[parameter.type],
      reportOn(parameter, { kind: 'descriptor', index }),
    );
    if (parameter.type === RootParameterType.DescriptorTable) {
      checkTable(parameter, (range) => reportOn(parameter.ranges[range], { kind: 'range', index, range }));
    }
  });
  const bindings = listRootBindings(signature);
  for (const binding of bindings) checkBinding(binding, version, reportOn(binding.element, binding));
  return faults.concat(findOverlaps(bindings), checkCost(signature));
}
