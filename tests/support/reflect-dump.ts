import type { Layout, Parameter, Reflection, Resource } from '@dxcontainer/reflect';
import { expect } from 'vitest';
import { childOf, type DumpLine, linesOf, nameOf, numberOf, parseDump, textOf } from './dxa-dump';

/** The dump of a type: a description, and after it the dumps of its members. */
function dumpedType(holder: DumpLine, isBufferArray = false): object {
  const [description] = holder.children;
  const isMatrix = textOf(description, 'Class').includes('MATRIX');
  return {
    type: nameOf(description).replace('dword', 'uint'),
    offset: numberOf(description, 'Offset'),
    // Like FXC, DXC calls the one member of an array of constant buffers an array of one.
    elements: isBufferArray ? 0 : numberOf(description, 'Elements'),
    matrixOrder: isMatrix ? (textOf(description, 'Class').endsWith('ROWS') ? 'row' : 'column') : undefined,
    members: linesOf(holder, 'ID3D12ShaderReflectionType').map((member) => dumpedType(member)),
  };
}

function ourType({ type, elements = 0, matrixOrder, members = [] }: Layout, offset = 0): object {
  return { type, offset, elements, matrixOrder, members: members.map((member) => ourType(member, member.offset)) };
}

function expectBuffer(dumped: DumpLine, reflection: Reflection) {
  const [description] = dumped.children;
  const name = nameOf(description).replaceAll('[0]', '');
  const resource = reflection.resources.find((candidate) => candidate.name === name);
  const variables = linesOf(dumped, 'ID3D12ShaderReflectionVariable');
  if (textOf(description, 'Type') === 'D3D_CT_RESOURCE_BIND_INFO') {
    const element = resource?.element as Layout;
    expect([element.size, resource?.stride], name).toEqual(Array(2).fill(numberOf(description, 'Size')));
    expect(ourType(element), name).toEqual(dumpedType(variables[0].children[1]));
    return;
  }
  const buffer = reflection.constantBuffers.find((candidate) => candidate.name === name);
  expect(buffer?.size, name).toBe(numberOf(description, 'Size'));
  expect(
    buffer?.members.map((member) => [member.name, member.offset, member.size, member.used, ourType(member)]),
  ).toEqual(
    variables.map(({ children: [variable, type] }) => [
      nameOf(variable),
      numberOf(variable, 'StartOffset'),
      numberOf(variable, 'Size'),
      textOf(variable, 'uFlags').includes('USED'),
      dumpedType(type, resource?.count !== 1),
    ]),
  );
}

function inputType({ kind, class: resourceClass, flags }: Resource) {
  const write = resourceClass === 'uav' ? 'UAV_RW' : '';
  if (kind === 'StructuredBuffer') return `${write}STRUCTURED${flags.includes('counter') ? '_WITH_COUNTER' : ''}`;
  if (kind === 'RawBuffer') return `${write}BYTEADDRESS`;
  if (kind.startsWith('Feedback')) return 'UAV_FEEDBACKTEXTURE';
  if (kind.startsWith('Texture') || kind === 'TypedBuffer') return write ? 'UAV_RWTYPED' : 'TEXTURE';
  return kind.toUpperCase();
}

const returnTypes: Record<string, RegExp> = {
  FLOAT: /<(float|half|min16float)/,
  UNORM: /<unorm /,
  SNORM: /<snorm /,
  SINT: /<(int|min16int)/,
  // A resource stores these as unsigned words.
  UINT: /<(uint|min16uint|int64_t|double|bool)/,
};

const assigned = (number: number) => (number === 0xffffffff ? null : number);

function expectBinding(dumped: DumpLine, resource: Resource | undefined) {
  const count = numberOf(dumped, 'BindCount');
  expect(resource && { ...resource, input: `D3D_SIT_${inputType(resource)}` }).toMatchObject({
    name: nameOf(dumped) || null,
    input: textOf(dumped, 'Type'),
    space: assigned(numberOf(dumped, 'Space')),
    register: assigned(numberOf(dumped, 'BindPoint')),
    count: count === 0xffffffff ? 0 : count,
  });
  const { kind, type, flags, sampleCount = 0 } = resource as Resource;
  const dumpedFlags = textOf(dumped, 'uFlags');
  expect(flags.includes('comparison')).toBe(dumpedFlags.includes('COMPARISON'));
  if (!kind.startsWith('Texture') && kind !== 'TypedBuffer') return;
  expect(`D3D_SRV_DIMENSION_${kind.replace('Typed', '').toUpperCase()}`).toBe(textOf(dumped, 'Dimension'));
  expect(type).toMatch(returnTypes[textOf(dumped, 'ReturnType').replace('D3D_RETURN_TYPE_', '')]);
  const components = 1 + Number(dumpedFlags.includes('COMPONENT_0')) + 2 * Number(dumpedFlags.includes('COMPONENT_1'));
  expect(Number(/(\d)[>,]/.exec(type.slice(type.indexOf('<')).replace(/, \d+/, ''))?.[1] ?? 1), type).toBe(components);
  if (kind.includes('MS')) expect(sampleCount).toBe(numberOf(dumped, 'NumSamples (or stride)'));
}

function expectSignature(dumped: DumpLine | undefined, parameters: Parameter[] = []) {
  const theirs = (dumped?.children ?? []).map((element) => {
    const [, semantic, index] = /SemanticName: (.*) SemanticIndex: (\d+)/.exec(element.value) ?? [];
    const [mask] = /\d+/.exec(textOf(element, 'Mask')) ?? [];
    return [semantic.toUpperCase(), index, numberOf(element, 'Register'), mask, numberOf(element, 'Stream')].join();
  });
  const ours = parameters.map(({ semantic, index, register, mask, stream = 0 }) =>
    [semantic.toUpperCase(), index, register, mask, stream].join(),
  );
  expect(ours.sort()).toEqual(theirs.sort());
}

function expectStage(description: DumpLine | undefined, ours: Reflection) {
  expect(textOf(description, 'Shader Version').toLowerCase()).toBe(`${ours.stage} ${ours.shaderModel}`);
  expect(textOf(description, 'Creator')).toBe(ours.compiler);
  const { instructionCounts: counts, inputControlPoints, outputControlPoints = inputControlPoints } = ours;
  const takesPatch = ours.stage === 'hull' || ours.inputPrimitive === 'Patch';
  const facts = {
    cControlPoints: outputControlPoints,
    InputPrimitive: takesPatch ? `${inputControlPoints}ControlPointPatch` : ours.inputPrimitive,
    GSOutputTopology: ours.outputTopology,
    GSMaxOutputVertexCount: ours.maxVertexCount,
    cGSInstanceCount: ours.instanceCount,
    HSOutputPrimitive: ours.tessellatorOutputPrimitive,
    HSPartitioning: ours.tessellatorPartitioning,
    TessellatorDomain: ours.tessellatorDomain,
    InstructionCount: counts?.total ?? 0,
    DynamicFlowControlCount: counts?.dynamicFlowControl ?? 0,
    ArrayInstructionCount: counts?.array ?? 0,
    TextureNormalInstructions: counts?.textureNormal ?? 0,
    TextureLoadInstructions: counts?.textureLoad ?? 0,
    TextureCompInstructions: counts?.textureCompare ?? 0,
    FloatInstructionCount: counts?.float ?? 0,
    IntInstructionCount: counts?.int ?? 0,
    UintInstructionCount: counts?.uint ?? 0,
    EmitInstructionCount: counts?.emit ?? 0,
    cBarrierInstructions: counts?.barrier ?? 0,
    cInterlockedInstructions: counts?.interlocked ?? 0,
    cTextureStoreInstructions: counts?.textureStore ?? 0,
  };
  for (const [key, value] of Object.entries(facts)) {
    if (childOf(description, key) === undefined) continue;
    const dumped = textOf(description, key).replace(/^D3D_(PRIMITIVE(_TOPOLOGY)?|TESSELLATOR_[A-Z]+)_/, '');
    expect(String(value).toUpperCase(), key).toBe(dumped.replaceAll('_', ''));
  }
}

/** Holds a reflection to what `dxa -dumpreflection` printed for the same shader. */
export function expectAsDumped(reflection: Reflection, text: string) {
  const dump = parseDump(text);
  if (!reflection.absent.includes('layouts')) {
    for (const buffer of linesOf(dump, 'ID3D12ShaderReflectionConstantBuffer')) expectBuffer(buffer, reflection);
  } else
    expect(
      linesOf(dump, 'D3D12_SHADER_VARIABLE_DESC')
        .map(nameOf)
        .filter((name) => name !== '$Element'),
    ).toEqual([]);

  const bindings = linesOf(dump, 'D3D12_SHADER_INPUT_BIND_DESC');
  if (reflection.stage === 'library') {
    for (const binding of bindings) {
      expectBinding(
        binding,
        reflection.resources.find(({ name }) => name === nameOf(binding)),
      );
    }
    return;
  }
  expect(reflection.resources).toHaveLength(bindings.length);
  for (const [index, binding] of bindings.entries()) expectBinding(binding, reflection.resources[index]);
  const [shader] = dump.children;
  expectStage(childOf(shader, 'D3D12_SHADER_DESC'), reflection);
  expectSignature(childOf(shader, 'InputParameter Elements'), reflection.inputs);
  expectSignature(childOf(shader, 'OutputParameter Elements'), reflection.outputs);
  const third = childOf(shader, 'PatchConstantParameter Elements');
  expectSignature(third, reflection.patchConstants ?? reflection.primitiveOutputs);
}
