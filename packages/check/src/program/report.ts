import { type Diagnostic, printEnum, type Severity } from '@dxcontainer/format';
import { type Operand, OperandType } from '@dxcontainer/sm5';

/** The codes of what is found in Shader Model 4 and 5 code, with their severities. */
export const programFindingCodes = {
  'code-operands': 'error',
  'code-undeclared': 'error',
  'code-resource': 'error',
  'code-flow': 'error',
  'code-stage': 'error',
  'code-model': 'error',
  'code-declaration': 'error',
  'code-signature': 'error',
  'code-outside-range': 'warning',
  'code-unknown-opcode': 'warning',
} as const satisfies Record<string, Severity>;

/** Stable, for programs to match on. */
export type ProgramFindingCode = keyof typeof programFindingCodes;

/** Something wrong in the code. Its offset is that of the instruction, or of the signature's element. */
export type ProgramFinding = Diagnostic<ProgramFindingCode>;

/** Findings past this many help nobody. */
const mostFindings = 100;

/** Gathers the findings of one program. */
export class Report {
  readonly findings: ProgramFinding[] = [];
  /** The offset of the instruction that is being checked. */
  offset = 0;
  private readonly undeclared = new Set<string>();

  /** Without a part, the finding is in the program. */
  add(code: ProgramFindingCode, message: string, offset = this.offset, part?: string): void {
    const severity = programFindingCodes[code];
    // Warnings leave room, so that they cannot hide every error.
    if (this.findings.length >= (severity === 'error' ? mostFindings : mostFindings / 2)) return;
    // One missing declaration is one finding, however often the register is used.
    if (code === 'code-undeclared' && this.undeclared.has(message)) return;
    if (code === 'code-undeclared') this.undeclared.add(message);
    this.findings.push({ code, severity, message, part, offset });
  }
}

const { v, vicp, vocp, l, d } = OperandType;

/** The index that tells one register of a file from another. An input of two indices has the vertex first. */
export function registerIndexOf({ type, indices }: Operand): Operand['indices'][number] | undefined {
  return type === v || type === vicp || type === vocp ? indices[indices.length - 1] : indices[0];
}

/** A register as messages name it, such as `r3` or `vThreadID`. */
export function nameOf(operand: Operand): string {
  if (operand.type === l || operand.type === d) return operand.type === l ? 'a literal' : 'a literal of doubles';
  const index = registerIndexOf(operand);
  const prefix = printEnum(OperandType, operand.type);
  return index === undefined || index.relative !== undefined ? prefix : prefix + index.value;
}
