import {
  ComponentType,
  noRegister,
  type Part,
  printEnum,
  printMask,
  ShaderKind,
  type SignatureElement,
  SystemValue,
  signatureElement,
  signatureHeader,
  signaturePartNames,
  signatureVersions,
  sizeOf,
  unlessDamaged,
} from '@dxcontainer/format';
import { type Container, findPart, readSignature } from '@dxcontainer/reader';
import {
  DeclaredSystemValue,
  type Instruction,
  modeWords,
  nameToken,
  OperandType,
  type SignatureKind,
  signatureTitles,
  specialSemanticOf,
  systemValueOfDeclared,
} from '@dxcontainer/sm5';
import { nameOf } from './report';
import type { Port, Scope } from './scope';

/** The elements of one signature, by stream and register. */
type Registers = Map<number, SignatureElement[]>;

/** Adding 1 turns `noRegister` into 0, which keeps every key a small integer. */
const keyOf = (stream: number, register: number): number => 4 * ((register + 1) >>> 0) + stream;
/** A register has four components, and only a few elements have no register. */
const mostInRegister = 16;
const semanticOf = ({ name, index }: SignatureElement): string => `${name}${index}`;

/** Checks a signature in itself, and sorts its elements by register. */
function indexElements(
  { report }: Scope,
  kind: SignatureKind,
  part: Part,
  elements: readonly SignatureElement[],
): Registers {
  const refuse = (position: number, fault: string): void => {
    const offset = sizeOf(signatureHeader) + position * sizeOf(signatureElement, signatureVersions[part.name]);
    report.add('code-signature', `The ${signatureTitles[kind]} signature ${fault}.`, part.offset + offset, part.name);
  };
  const registers: Registers = new Map();
  const semantics = new Set<string>();
  elements.forEach((element, position) => {
    const { stream = 0, register, mask } = element;
    // Only an input may be named twice.
    if (kind !== 'input') {
      const semantic = `${stream} ${element.index} ${element.name.toLowerCase()}`;
      if (semantics.has(semantic)) refuse(position, `has ${semanticOf(element)} twice`);
      semantics.add(semantic);
    }
    const neighbours = registers.get(keyOf(stream, register)) ?? [];
    registers.set(keyOf(stream, register), neighbours);
    const other = register === noRegister ? undefined : neighbours.find((each) => each.mask & mask);
    if (other !== undefined) {
      refuse(
        position,
        `puts ${semanticOf(other)} and ${semanticOf(element)} both in ${printMask(other.mask & mask)} of register ${register}`,
      );
    } else if (neighbours.length < mostInRegister) neighbours.push(element);
  });
  return registers;
}

function checkElement(
  { report, stage }: Scope,
  { name, mode, operands, words }: Instruction,
  element: SignatureElement,
  kind: SignatureKind,
): void {
  const [operand] = operands;
  const register = (): string => `${nameOf(operand)}.${operand.components}`;
  const declared =
    name.endsWith('_siv') || name.endsWith('_sgv')
      ? nameToken.systemValue.get(words[0] ?? 0)
      : DeclaredSystemValue.undefined;
  // A position or a distance that goes to the rasterizer, or comes from it, must be declared as one.
  const meetsRasterizer =
    stage === ShaderKind.Pixel ? kind === 'input' : kind === 'output' && stage !== ShaderKind.Hull;
  const mustName = meetsRasterizer && element.systemValue <= SystemValue.CullDistance;
  if (
    systemValueOfDeclared(declared) !== element.systemValue &&
    (declared !== DeclaredSystemValue.undefined || mustName)
  ) {
    const stated =
      declared === DeclaredSystemValue.undefined ? 'no system value' : printEnum(DeclaredSystemValue, declared);
    const real = element.systemValue === SystemValue.Undefined ? 'none' : printEnum(SystemValue, element.systemValue);
    report.add(
      'code-signature',
      `${register()} is declared as ${stated}, and the system value of ${semanticOf(element)} in the ${signatureTitles[kind]} signature is ${real}.`,
    );
  }
  const isInteger = element.componentType === ComponentType.UInt32 || element.componentType === ComponentType.SInt32;
  if (isInteger && operand.type === OperandType.v && mode > modeWords.interpolation.constant) {
    report.add(
      'code-signature',
      `${register()} is the integer ${semanticOf(element)}, so its interpolation must be constant.`,
    );
  }
}

function checkPort(
  scope: Scope,
  { declaration, offset, kind, stream, register, mask }: Port,
  registers: Registers,
): void {
  const { report } = scope;
  const [operand] = declaration.operands;
  report.offset = offset;
  const elements = registers.get(keyOf(stream, register)) ?? [];
  const special = specialSemanticOf(operand.type);
  if (special !== undefined) {
    const isThere = elements.some(({ name }) => name.toLowerCase() === special.toLowerCase());
    if (!isThere)
      report.add('code-signature', `${nameOf(operand)} is declared, and the output signature has no ${special}.`);
    return;
  }
  let missing = mask;
  for (const element of elements) {
    if (element.mask & mask) checkElement(scope, declaration, element, kind);
    missing &= ~element.mask;
  }
  if (missing !== 0) {
    report.add(
      'code-signature',
      `${nameOf(operand)}.${printMask(missing)} is declared, and the ${signatureTitles[kind]} signature has nothing there.`,
    );
  }
}

/** Checks a program's signatures in themselves, and its declarations against them. */
export function checkSignatures(scope: Scope, container: Pick<Container, 'parts'>): void {
  for (const kind of Object.keys(signaturePartNames) as SignatureKind[]) {
    const part = findPart(container, ...signaturePartNames[kind]);
    const signature = part && unlessDamaged(() => readSignature(part));
    // The checks of the container report a signature that is missing or damaged.
    if (part === undefined || signature === undefined) continue;
    const registers = indexElements(scope, kind, part, signature.elements);
    for (const port of scope.ports) if (port.kind === kind) checkPort(scope, port, registers);
  }
}
