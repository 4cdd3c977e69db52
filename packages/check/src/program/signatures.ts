import {
  attempt,
  ComponentType,
  DxError,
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
} from '@dxcontainer/format';
import { type Container, findPart, readSignature } from '@dxcontainer/reader';
import {
  DeclaredSystemValue,
  type Instruction,
  modeWords,
  nameToken,
  OperandType,
  type SignatureKind,
  signatureKindOf,
  specialSemanticOf,
  systemValueOfDeclared,
} from '@dxcontainer/sm5';
import { nameOf } from './report';
import type { Scope } from './scope';

const titles = { input: 'input', output: 'output', patchOrPrim: 'patch constant' };

/** The elements of one signature, by stream and register. */
type Registers = Map<number, SignatureElement[]>;

const keyOf = (stream: number, register: number): number => 4 * register + stream;
const semanticOf = ({ name, index }: SignatureElement): string => `${name}${index}`;

/** Checks a program's signatures in themselves, and its declarations against them. */
export class Signatures {
  /** Whether outputs are patch constants, as they are in the fork and join phases of a hull shader. */
  writesPatchConstants = false;
  /** A signature that is missing or damaged is left out here. The checks of the container report it. */
  private readonly registers: Partial<Record<SignatureKind, Registers>> = {};

  constructor(
    private readonly scope: Scope,
    container: Pick<Container, 'parts'>,
  ) {
    for (const kind of Object.keys(signaturePartNames) as SignatureKind[]) {
      const part = findPart(container, ...signaturePartNames[kind]);
      const signature = part && attempt(() => readSignature(part));
      if (part !== undefined && signature !== undefined && !(signature instanceof DxError))
        this.registers[kind] = this.index(kind, part, signature.elements);
    }
  }

  checkDeclaration(declaration: Instruction, register: number, mask: number): void {
    const {
      operands: [operand],
    } = declaration;
    const { report, stream } = this.scope;
    const special = specialSemanticOf(operand.type);
    const kind = special === undefined ? signatureKindOf(operand.type, this.writesPatchConstants) : 'output';
    const registers = kind && this.registers[kind];
    if (kind === undefined || registers === undefined) return;
    if (special !== undefined) {
      const isThere = registers
        .get(keyOf(0, noRegister))
        ?.some(({ name }) => name.toLowerCase() === special.toLowerCase());
      if (!isThere)
        report.add('code-signature', `${nameOf(operand)} is declared, and the output signature has no ${special}.`);
      return;
    }
    const elements =
      registers.get(keyOf(kind === 'output' ? stream : 0, register))?.filter((each) => each.mask & mask) ?? [];
    const missing = elements.reduce((rest, element) => rest & ~element.mask, mask);
    if (missing !== 0) {
      report.add(
        'code-signature',
        `${nameOf(operand)}.${printMask(missing)} is declared, and the ${titles[kind]} signature has nothing there.`,
      );
    }
    for (const element of elements) this.checkElement(declaration, element, kind);
  }

  private checkElement(
    { name, mode, operands: [operand], words }: Instruction,
    element: SignatureElement,
    kind: SignatureKind,
  ): void {
    const { report, stage } = this.scope;
    const declared = /_s[ig]v$/.test(name) ? nameToken.systemValue.get(words[0] ?? 0) : DeclaredSystemValue.undefined;
    const register = `${nameOf(operand)}.${operand.components}`;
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
        `${register} is declared as ${stated}, and the system value of ${semanticOf(element)} in the ${titles[kind]} signature is ${real}.`,
      );
    }
    const isInteger = element.componentType === ComponentType.UInt32 || element.componentType === ComponentType.SInt32;
    if (isInteger && operand.type === OperandType.v && mode > modeWords.interpolation.constant) {
      report.add(
        'code-signature',
        `${register} is the integer ${semanticOf(element)}, so its interpolation must be constant.`,
      );
    }
  }

  private index(kind: SignatureKind, part: Part, elements: readonly SignatureElement[]): Registers {
    const registers: Registers = new Map();
    const semantics = new Set<string>();
    for (const [position, element] of elements.entries()) {
      const { stream = 0, register, mask } = element;
      const offset =
        part.offset + sizeOf(signatureHeader) + position * sizeOf(signatureElement, signatureVersions[part.name]);
      const add = (fault: string): void =>
        this.scope.report.add('code-signature', `The ${titles[kind]} signature ${fault}.`, offset, part.name);
      const semantic = `${stream} ${element.index} ${element.name.toLowerCase()}`;
      if (semantics.has(semantic) && kind !== 'input') add(`has ${semanticOf(element)} twice`);
      semantics.add(semantic);
      const neighbours = registers.get(keyOf(stream, register)) ?? [];
      const other = register === noRegister ? undefined : neighbours.find((each) => each.mask & mask);
      if (other !== undefined)
        add(
          `puts ${semanticOf(other)} and ${semanticOf(element)} both in ${printMask(other.mask & mask)} of register ${register}`,
        );
      // Leaving out an overlap and an empty mask keeps a register's list short, whatever the part holds.
      else if ((mask & 15) !== 0) neighbours.push(element);
      registers.set(keyOf(stream, register), neighbours);
    }
    return registers;
  }
}
