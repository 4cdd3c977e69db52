import type { EnumTable } from '@dxcontainer/format';
import { type BitField, type ModeKind, modeFields, noField } from './fields';
import { type DeclarationForm, type LiteralType, type OpcodeName, type OpcodeRow, opcodeTable } from './opcode-table';
import { type OperandRole, operandLists } from './operand-roles';
import { modeSuffixes, modeWords } from './words';

/** What is known of an opcode. */
export interface OpcodeInfo {
  opcode: number;
  name: OpcodeName;
  form: LiteralType | DeclarationForm;
  /** Hull shader phase markers count as declarations. */
  isDeclaration: boolean;
  /** What each operand of an instruction is for. Empty for a declaration. */
  roles: readonly OperandRole[];
  /** Whether a second result tells if the resource's tiles were mapped. */
  hasStatus: boolean;
  /** The positions of the operands that are converted to the precision of the result. */
  converts: readonly number[];
  /** A word without meaning that FXC may leave after the operands, so that the length does not tell their count. */
  spareWord: number | undefined;
  modeKind: ModeKind | undefined;
  modeField: BitField;
  /** The words that follow a declaration's name for its mode. */
  modeWords: EnumTable | undefined;
  /** The suffixes of an instruction's name for its mode. */
  modeSuffixes: EnumTable | undefined;
  /** Whether it may state its length in a word of its own, to be longer than the opcode token can say. */
  mayBeLong: boolean;
}

const longOpcodes: readonly OpcodeName[] = ['dcl_function_body', 'dcl_function_table', 'dcl_interface', 'fcall'];

const tableFor = (tables: Partial<Record<ModeKind, EnumTable>>, kind: ModeKind | undefined): EnumTable | undefined =>
  kind && tables[kind];

function describeOpcode(name: OpcodeName): OpcodeInfo {
  const [opcode, form, details = {}]: OpcodeRow = opcodeTable[name];
  const { takes, hasStatus = false, converts = [], spareWord, mode } = details;
  const roles: readonly OperandRole[] = takes === undefined ? [] : operandLists[takes];
  return {
    opcode,
    name,
    form,
    isDeclaration: form === 'register' || form === 'words',
    roles: hasStatus ? ['result', ...roles] : roles,
    hasStatus,
    converts,
    spareWord,
    modeKind: mode,
    modeField: mode === undefined ? noField : modeFields[mode],
    modeWords: tableFor(modeWords, mode),
    modeSuffixes: tableFor(modeSuffixes, mode),
    mayBeLong: longOpcodes.includes(name),
  };
}

/** Every opcode, by FXC's name for it. */
export const opcodesByName: ReadonlyMap<string, OpcodeInfo> = new Map(
  (Object.keys(opcodeTable) as OpcodeName[]).map((name) => [name, describeOpcode(name)]),
);

const opcodesByNumber: (OpcodeInfo | undefined)[] = [];
for (const info of opcodesByName.values()) opcodesByNumber[info.opcode] = info;

/** What is known of an opcode, or `undefined` for one that is reserved or newer than the table. */
export function opcodeInfo(opcode: number): OpcodeInfo | undefined {
  return opcodesByNumber[opcode];
}

/** Whether an instruction starts a part of a hull shader, which has its own inputs, outputs and temps. */
export function isPhaseMarker(name: string): boolean {
  return name.startsWith('hs_');
}
