import { printEnum } from '@dxcontainer/format';
import {
  type Instruction,
  isMultisampled,
  type Operand,
  type OperandRole,
  OperandType,
  ResourceDimension,
} from '@dxcontainer/sm5';
import { nameOf } from './report';
import { type Declared, keyOf, type Scope } from './scope';

const { buffer, raw_buffer: raw, structured_buffer: structured } = ResourceDimension;
const isTyped = (dimension: number): boolean => dimension !== raw && dimension !== structured;
const isTexture = (dimension: number): boolean => isTyped(dimension) && dimension !== buffer;

/** What a texture must be for an instruction, where it is not that. */
function textureNeed(name: string, dimension: number): string | undefined {
  if (name.startsWith('ldms')) return isMultisampled(dimension) ? undefined : 'a multisampled texture';
  if (isMultisampled(dimension)) return 'a texture that is not multisampled';
  if (name.startsWith('ld')) return isTyped(dimension) ? undefined : 'a texture or a typed buffer';
  return isTexture(dimension) ? undefined : 'a texture';
}

/** What a resource must be for a role, where it is not that. */
function needOf(name: string, role: OperandRole, { dimension, comparison }: Declared): string | undefined {
  switch (role) {
    case 'texture':
      return textureNeed(name, dimension);
    case 'sizedTexture':
      return isTexture(dimension) ? undefined : 'a texture';
    case 'sizedBuffer':
      return isTexture(dimension) ? 'a buffer' : undefined;
    case 'typedUav':
    case 'typedUavResult':
      return isTyped(dimension) ? undefined : 'a typed UAV';
    case 'raw':
    case 'rawResult':
      return dimension === raw ? undefined : 'a raw buffer';
    case 'structured':
    case 'structuredResult':
    case 'counter':
      return dimension === structured ? undefined : 'a structured buffer';
    case 'sampler':
    case 'channelSampler':
      if (name === 'lod' || comparison === /_c(_|$)/.test(name)) return undefined;
      return comparison ? 'a sampler in mode_default' : 'a sampler in mode_comparison';
    default:
      return undefined;
  }
}

/** From Shader Model 5.0 an instruction repeats what kind its resource is, and drivers believe the instruction. */
function checkRepeated({ report }: Scope, { resource }: Instruction, operand: Operand, declared: Declared): void {
  if (resource === undefined || operand.type === OperandType.s) return;
  if (resource.dimension !== declared.dimension) {
    const [stated, real] = [resource, declared].map(({ dimension }) => printEnum(ResourceDimension, dimension));
    report.add(
      'code-resource',
      `The instruction calls ${nameOf(operand)} a ${stated}, and it is declared as a ${real}.`,
    );
  } else if (declared.stride !== undefined && resource.stride !== declared.stride) {
    report.add(
      'code-resource',
      `The instruction gives ${nameOf(operand)} a stride of ${resource.stride}, and it is declared with ${declared.stride}.`,
    );
  }
}

/** The declaration of a binding or of group-shared memory. It reports one that is missing or does not reach so far. */
export function findDeclared(scope: Scope, operand: Operand): Declared | undefined {
  const { type, indices } = operand;
  if (indices[0].relative !== undefined) return undefined;
  const declared = scope.resources.get(keyOf(type, indices[0].value));
  if (declared === undefined) scope.report.add('code-undeclared', `${nameOf(operand)} is not declared.`);
  else if (scope.hasRanges && type !== OperandType.g && indices[1].relative === undefined) {
    const { lowerBound = 0, upperBound = 0 } = declared;
    const { value } = indices[1];
    if (value < lowerBound || value > upperBound) {
      // FXC compiles such an index, and the shader loads.
      scope.report.add(
        'code-outside-range',
        `${nameOf(operand)}[${value}] is outside its range, which has the registers ${lowerBound} to ${upperBound}.`,
      );
    }
  }
  return declared;
}

/** Checks that a texture, a sampler, a UAV or group-shared memory is declared as what the instruction takes. */
export function checkResource(scope: Scope, instruction: Instruction, operand: Operand, role: OperandRole): void {
  const declared = findDeclared(scope, operand);
  if (declared === undefined) return;
  const need = needOf(instruction.name, role, declared);
  if (need === undefined) checkRepeated(scope, instruction, operand, declared);
  else
    scope.report.add(
      'code-resource',
      `${instruction.name} takes ${need}, and ${nameOf(operand)} is not declared as one.`,
    );
}
