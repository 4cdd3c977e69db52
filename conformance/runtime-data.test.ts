import { readFileSync } from 'node:fs';
import {
  flagNames,
  HitGroupType,
  type NodeId,
  NodeLaunchType,
  printEnum,
  RaytracingPipelineFlag,
  type RdatFunction,
  type RdatNodeIO,
  type RdatResource,
  RdatShaderFlag,
  type RdatSubobject,
  ResourceClass,
  ResourceKind,
  ShaderKind,
  StateObjectFlag,
  SubobjectKind,
} from '@dxcontainer/format';
import { readRuntimeData } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { childOf, type DumpLine, linesOf, numberOf, parseDump, textOf } from '../tests/support/dxa-dump';
import { readBytes } from '../tests/support/fixtures';
import { partOf } from '../tests/support/parts';
import { corpusFiles } from './corpus';

const unquoted = (text: string) => text.slice(1, -1).replace('\\01', '\x01');
const stringOf = (line: DumpLine | undefined, key: string) => unquoted(textOf(line, key));
const stringsOf = (line: DumpLine | undefined, key: string) =>
  childOf(line, key)?.children.map(({ value }) => unquoted(value));
const flagsOf = (line: DumpLine | undefined, key: string) =>
  (textOf(line, key).match(/\b[A-Z_]\w+/g) ?? []).filter((name) => name !== 'None');
const sizesOf = (line: DumpLine) => line.value.replace(/.*= /, '').match(/\d+/g)?.map(Number);
const bitCount = (bits: number | bigint) => bits.toString(2).replaceAll('0', '').length;

function expectResource(dumped: DumpLine, ours: RdatResource) {
  expect([printEnum(ResourceClass, ours.class), printEnum(ResourceKind, ours.kind), ours.name]).toEqual([
    textOf(dumped, 'Class'),
    textOf(dumped, 'Kind'),
    stringOf(dumped, 'Name'),
  ]);
  const numbers = ['ID', 'Space', 'LowerBound', 'UpperBound'].map((key) => numberOf(dumped, key));
  expect([ours.id, ours.space, ours.lowerBound, ours.upperBound]).toEqual(numbers);
  expect(bitCount(ours.flags)).toBe(flagsOf(dumped, 'Flags').length);
}

/** The attributes of a node or port, under our names. dxa shows a shared row only once, so `seen` keeps each. */
function attributesOf(holder: DumpLine | undefined, seen: Map<string, DumpLine>) {
  const attributes: Record<string, unknown> = {};
  for (const row of childOf(holder, 'Attribs')?.children ?? []) {
    const key = row.value.replace(' = {', '');
    if (row.children.length > 0) seen.set(key, row);
    const [, value] = seen.get(key)?.children ?? [];
    const name = value.key
      .replace(/^ID$/, 'id')
      .replace('ID', 'Id')
      .replace(/InBytes|^Num|^Record(?=Disp)/, '');
    const ourName = name[0].toLowerCase() + name.slice(1);
    if (value.value.includes('NodeID')) {
      if (value.children.length > 0) seen.set(value.value.replace(' = {', ''), value);
      const id = seen.get(value.value.replace(' = {', ''));
      attributes[ourName] = { name: stringOf(id, 'Name'), index: numberOf(id, 'Index') } satisfies NodeId;
    } else if (value.key === 'RecordDispatchGrid') {
      const packed = numberOf(value, 'ComponentNumAndType');
      attributes[ourName] = {
        offset: numberOf(value, 'ByteOffset'),
        components: packed & 3,
        componentType: packed >> 2,
      };
    } else if (value.key === 'AllowSparseNodes') attributes[ourName] = value.value !== '0';
    else attributes[ourName] = value.value.includes('array') ? sizesOf(value) : Number(value.value);
  }
  return attributes;
}

function expectFunction(dumped: DumpLine, ours: RdatFunction, seen: Map<string, DumpLine>) {
  expect(ours).toMatchObject({
    name: stringOf(dumped, 'Name'),
    unmangledName: stringOf(dumped, 'UnmangledName'),
    dependencies: stringsOf(dumped, 'FunctionDependencies'),
    payloadSize: numberOf(dumped, 'PayloadSizeInBytes'),
    attributeSize: numberOf(dumped, 'AttributeSizeInBytes'),
    minimumTarget: numberOf(dumped, 'MinShaderTarget'),
  });
  expect(printEnum(ShaderKind, ours.shaderKind)).toBe(textOf(dumped, 'ShaderKind'));
  const stages = Object.entries(ShaderKind).filter(([, bit]) => ours.stages & (1 << bit));
  expect(stages.map(([name]) => name)).toEqual(flagsOf(dumped, 'ShaderStageFlag'));
  expect(bitCount(ours.features)).toBe(flagsOf(dumped, 'FeatureInfo1').length + flagsOf(dumped, 'FeatureInfo2').length);
  expect(flagNames(RdatShaderFlag, ours.shaderFlags ?? 0)).toEqual(flagsOf(dumped, 'ShaderFlags'));
  expect(String(ours.minimumWaveLaneCount ?? '')).toBe(textOf(dumped, 'MinimumExpectedWaveLaneCount'));
  expect(String(ours.maximumWaveLaneCount ?? '')).toBe(textOf(dumped, 'MaximumExpectedWaveLaneCount'));
  const resources = childOf(dumped, 'Resources')?.children ?? [];
  expect(ours.resources).toHaveLength(resources.length);
  for (const [index, resource] of resources.entries()) expectResource(resource, ours.resources[index]);

  const node = childOf(dumped, 'Node');
  const ports = (key: string) =>
    childOf(node, key)?.children.map(
      (port): RdatNodeIO => ({ flagsAndKind: numberOf(port, 'IOFlagsAndKind'), ...attributesOf(port, seen) }),
    );
  expect(ours.node).toEqual(
    node && {
      launchType: NodeLaunchType[textOf(node, 'LaunchType') as 'Thread'],
      groupSharedBytes: numberOf(node, 'GroupSharedBytesUsed'),
      ...attributesOf(node, seen),
      outputs: ports('Outputs'),
      inputs: ports('Inputs'),
    },
  );
}

function expectSubobject(dumped: DumpLine, { kind, name, flags, rootSignature, hitGroupType, ...ours }: RdatSubobject) {
  expect([printEnum(SubobjectKind, kind), name]).toEqual([textOf(dumped, 'Kind'), stringOf(dumped, 'Name')]);
  const fields = dumped.children[2];
  const flagTable = kind === SubobjectKind.StateObjectConfig ? StateObjectFlag : RaytracingPipelineFlag;
  expect(flagNames(flagTable, flags ?? 0)).toEqual(flagsOf(fields, 'Flags'));
  expect(rootSignature?.data.length.toString()).toBe(/\[(\d+)\]/.exec(textOf(fields, 'Data'))?.[1]);
  expect(hitGroupType === undefined ? '' : printEnum(HitGroupType, hitGroupType)).toBe(textOf(fields, 'Type'));
  const plain = fields.children.filter(({ key }) => !['Flags', 'Data', 'Type'].includes(key));
  const entries = plain.map(({ key, value }) => [
    key[0].toLowerCase() + key.slice(1).replace('InBytes', ''),
    key === 'Exports' ? stringsOf(fields, key) : value.startsWith('"') ? unquoted(value) : Number(value),
  ]);
  expect(ours).toEqual(Object.fromEntries(entries));
}

test.each(corpusFiles(/\.rdat\.txt$/))('agrees with %s', (path) => {
  const dump = parseDump(readFileSync(path, 'utf8'));
  const ours = readRuntimeData(partOf(readBytes(path.replace(/rdat\.txt$/, 'dxil')), 'RDAT'));
  const [resources, functions, subobjects] = ['Resource', 'Function', 'Subobject'].map(
    (table) => linesOf(dump, new RegExp(` ${table}Table\\[`))[0]?.children ?? [],
  );
  expect([ours.resources.length, ours.functions.length, ours.subobjects.length]).toEqual(
    [resources, functions, subobjects].map((rows) => rows.length),
  );
  const seen = new Map<string, DumpLine>();
  for (const [index, row] of resources.entries()) expectResource(row, ours.resources[index]);
  for (const [index, row] of functions.entries()) expectFunction(row, ours.functions[index], seen);
  for (const [index, row] of subobjects.entries()) expectSubobject(row, ours.subobjects[index]);
});
