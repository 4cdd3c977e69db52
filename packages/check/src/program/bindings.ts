import { registerLetterOf } from '@dxcontainer/format';
import { type Instruction, OperandType, ResourceDimension, type Sm5Binding } from '@dxcontainer/sm5';
import { nameOf } from './report';
import { type Declared, keyOf, type Scope } from './scope';

/** The registers that each class has before Shader Model 5.1. An application can bind 14 constant buffers of the 15. */
const registerCounts = { cbv: 15, sampler: 16, srv: 128, uav: 64 };
const mostConstantBytes = 65_536;
const mostStrideBytes = 2048;

function addResource(
  { resources, report }: Scope,
  { operands: [operand], offset }: Instruction,
  declared: Omit<Declared, 'offset'>,
): void {
  const key = keyOf(operand.type, operand.indices[0]?.value ?? 0);
  if (resources.has(key)) report.add('code-declaration', `${nameOf(operand)} is declared twice.`);
  resources.set(key, { ...declared, offset });
}

function bindingFault(
  { hasRanges }: Scope,
  { operands: [{ indices, type }] }: Instruction,
  binding: Sm5Binding,
): string | undefined {
  const { lowerBound, upperBound, size = 0, stride = 4 } = binding;
  const count = registerCounts[binding.class];
  if (indices.length !== (hasRanges ? 3 : type === OperandType.cb ? 2 : 1))
    return `is ${hasRanges ? 'not ' : ''}declared as a range of Shader Model 5.1`;
  if (!hasRanges && lowerBound >= count)
    return `is past the ${count} such registers that there are before Shader Model 5.1`;
  if (upperBound < lowerBound) return `ends at register ${upperBound}, before it starts at ${lowerBound}`;
  if (size > mostConstantBytes)
    return `has ${size / 16} vectors, and a constant buffer holds at most ${mostConstantBytes / 16}`;
  return stride === 0 || stride > mostStrideBytes
    ? `has a stride of ${stride} bytes, which must be from 1 to ${mostStrideBytes}`
    : undefined;
}

/** Checks and notes the declaration of a constant buffer, a sampler, an SRV or a UAV. */
export function declareBinding(scope: Scope, declaration: Instruction, binding: Sm5Binding): void {
  const fault = bindingFault(scope, declaration, binding);
  if (fault !== undefined) scope.report.add('code-declaration', `${nameOf(declaration.operands[0])} ${fault}.`);
  addResource(scope, declaration, binding);
}

/** Checks and notes the declaration of group-shared memory. */
export function declareGroupShared(scope: Scope, declaration: Instruction): void {
  const [bytes = 0, count = 1] = declaration.words;
  const limit = scope.model < 50 ? 16_384 : 32_768;
  const wasWithin = scope.groupSharedBytes <= limit;
  scope.groupSharedBytes += bytes * count;
  if (wasWithin && scope.groupSharedBytes > limit) {
    scope.report.add(
      'code-declaration',
      `Group-shared memory comes to ${scope.groupSharedBytes} bytes, and the limit is ${limit}.`,
    );
  }
  if (bytes % 4 !== 0)
    scope.report.add('code-declaration', `Group-shared memory comes in multiples of 4 bytes, and ${bytes} is none.`);
  const isRaw = declaration.name === 'dcl_tgsm_raw';
  addResource(scope, declaration, {
    dimension: isRaw ? ResourceDimension.raw_buffer : ResourceDimension.structured_buffer,
  });
}

/** Checks, at the end, that no two ranges of Shader Model 5.1 share a register. */
export function checkRangesApart({ resources, report, hasRanges }: Scope): void {
  if (!hasRanges) return;
  const ranges = [...resources.values()].filter((each): each is Declared & Sm5Binding => each.class !== undefined);
  const furthest = new Map<string, Sm5Binding>();
  for (const range of ranges.sort((left, right) => left.lowerBound - right.lowerBound)) {
    const letter = registerLetterOf(range.class);
    const key = `${letter}${range.space}`;
    const before = furthest.get(key);
    if (before !== undefined && before.upperBound >= range.lowerBound) {
      report.add(
        'code-declaration',
        `The ranges ${before.id} and ${range.id} both hold ${letter}${range.lowerBound} in space ${range.space}.`,
        range.offset,
      );
    }
    if (before === undefined || range.upperBound > before.upperBound) furthest.set(key, range);
  }
}
