import { enumName, MinPrecision, type TextSink, type TokenKind } from '@dxcontainer/format';
import { type LiteralType, type Operand, type OperandIndex, OperandType, precisionWords } from '@dxcontainer/sm5';
import { printDouble, printLiteral } from './literals';

/** FXC's name for a `MinPrecision`. */
export function printPrecision(precision: number): string {
  return enumName(precisionWords, precision) ?? 'unknown';
}

/** How the registers of one operand type are spelled. */
interface RegisterFile {
  prefix: string;
  kind: TokenKind;
  /** Whether the first index joins the prefix, as in `cb0[1]`, and not as in `icb[0]`. */
  joinsIndex: (indexCount: number) => boolean;
  /** The prefix with each small number that has been seen. */
  names: (string | undefined)[];
}

const { v, vicp, vocp, icb, t, s, u, cb, g, m, label, fb, ft, fp } = OperandType;
const cachedNames = 4096;

function describeFile(type: number, hasRanges: boolean): RegisterFile {
  const prefix = enumName(OperandType, type) ?? `<unknown register type ${type}>`;
  const isBinding = type === t || type === s || type === u || type === cb;
  const isCode = type === label || type === fb || type === ft || type === fp;
  const isArray = type === icb || type === vicp || type === vocp || type === OperandType.this;
  return {
    prefix: hasRanges && isBinding ? prefix.toUpperCase() : prefix,
    kind: isCode ? 'label' : isBinding || type === g || type === m || type === icb ? 'global' : 'local',
    // An input with two indices is a vertex, then a register.
    joinsIndex: type === v ? (indexCount) => indexCount === 1 : () => !isArray,
    names: new Array(cachedNames),
  };
}

const plainFiles: RegisterFile[] = [];
const rangeFiles: RegisterFile[] = [];

/** Prints the operands of one program. */
export class OperandPrinter {
  private readonly files: RegisterFile[];

  /** `hasRanges` is for Shader Model 5.1, where a binding is named in capitals, by the ID of its range. */
  constructor(
    private readonly sink: TextSink,
    private readonly hasRanges: boolean,
    /** Whether literals keep all their bits. */
    readonly isExact: boolean,
  ) {
    this.files = hasRanges ? rangeFiles : plainFiles;
  }

  /** `readAs` is the precision that the instruction converts the operand to. */
  print(operand: Operand, literalType: LiteralType, readAs = operand.minPrecision): void {
    const { sink } = this;
    if (operand.negate) sink.write('-');
    if (operand.absolute) sink.write('|');
    if (operand.type === OperandType.l) this.printLiterals(operand.words, literalType);
    else if (operand.type === OperandType.d) this.printDoubles(operand.words);
    else this.printRegister(operand);
    if (operand.minPrecision !== MinPrecision.Default || readAs !== MinPrecision.Default) {
      const conversion = readAs === operand.minPrecision ? '' : ` as ${printPrecision(readAs)}`;
      sink.write(' ');
      sink.write(`{${printPrecision(operand.minPrecision)}${conversion}}`, 'type');
    }
    if (operand.nonUniform) {
      sink.write(' ');
      sink.write('{ nonuniform }', 'keyword');
    }
    if (operand.absolute) sink.write('|');
  }

  private printRegister({ type, indices, components }: Operand): void {
    const { sink, files } = this;
    files[type] ??= describeFile(type, this.hasRanges);
    const file = files[type];
    const joined = indices.length > 0 && indices[0].relative === undefined && file.joinsIndex(indices.length);
    sink.write(joined ? nameIn(file, indices[0].value) : file.prefix, file.kind);
    for (let index = joined ? 1 : 0; index < indices.length; index++) this.printIndex(indices[index]);
    if (components !== '') {
      sink.write('.');
      sink.write(components, 'type');
    }
  }

  private printIndex({ value, relative }: OperandIndex): void {
    const { sink } = this;
    sink.write('[');
    if (relative !== undefined) {
      this.print(relative, 'int');
      sink.write(' + ');
    }
    sink.write(String(value | 0), 'number');
    sink.write(']');
  }

  private printLiterals(words: readonly number[], type: LiteralType): void {
    const { sink } = this;
    sink.write('l(');
    for (let index = 0; index < words.length; index++) {
      if (index > 0) sink.write(type === 'untyped' ? ',' : ', ');
      sink.write(printLiteral(words[index], type, this.isExact), 'number');
    }
    sink.write(')');
  }

  private printDoubles(words: readonly number[]): void {
    const { sink } = this;
    sink.write('d(');
    for (let index = 0; index < words.length; index += 2) {
      if (index > 0) sink.write(', ');
      sink.write(`${printDouble(words[index], words[index + 1], this.isExact)}l`, 'number');
    }
    sink.write(')');
  }
}

function nameIn(file: RegisterFile, register: number): string {
  if (register >= cachedNames) return file.prefix + register;
  file.names[register] ??= file.prefix + register;
  return file.names[register];
}
