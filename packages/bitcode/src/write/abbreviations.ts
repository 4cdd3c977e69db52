import { type Abbreviation, type AbbreviationField, Encoding } from '../bitstream/abbreviation';
import type { BitstreamWriter } from '../bitstream/writer';
import { DebugCode } from '../codes/debug-layouts';
import {
  Block,
  ConstantCode,
  InstructionCode,
  MetadataCode,
  ModuleCode,
  SingleCode,
  SubjectCode,
  TypeCode,
} from '../codes/records';

// The abbreviations that DXC defines, in its order. Drivers have only ever been tested with these.

const literal = (value: number): AbbreviationField => ({ encoding: Encoding.Literal, value });
const fixed = (value: number): AbbreviationField => ({ encoding: Encoding.Fixed, value });
const variable = (value: number): AbbreviationField => ({ encoding: Encoding.Variable, value });
const array: AbbreviationField = { encoding: Encoding.Array, value: 6 };
const char6: AbbreviationField = { encoding: Encoding.Char6, value: 6 };

/** A field that is just wide enough for the numbers up to `highest`. */
const upTo = (highest: number): AbbreviationField => (highest === 0 ? literal(0) : fixed(32 - Math.clz32(highest)));

/** The kinds of block whose entries start with a number of four bits. */
const wideBlocks: readonly number[] = [Block.Types, Block.Constants, Block.Symbols, Block.Function];

/** Starts a block, with the abbreviations that it defines for itself. */
export function startBlock(writer: BitstreamWriter, block: number, abbreviations: readonly Abbreviation[] = []): void {
  writer.enterBlock(block, block === Block.Info ? 2 : wideBlocks.includes(block) ? 4 : 3);
  for (const abbreviation of abbreviations) writer.define(abbreviation);
}

/** Writes the block that gives abbreviations to the kinds of block that come many times. */
export function writeSharedAbbreviations(writer: BitstreamWriter, typeCount: number): void {
  const type = upTo(typeCount);
  const describe = (block: number, abbreviations: Abbreviation[]): void => {
    writer.record(SingleCode.DescribedBlock, block);
    for (const abbreviation of abbreviations) writer.define(abbreviation);
  };
  startBlock(writer, Block.Info);
  describe(Block.Symbols, [
    [fixed(3), variable(8), array, fixed(8)],
    [literal(SubjectCode.Value), variable(8), array, fixed(7)],
    [literal(SubjectCode.Value), variable(8), array, char6],
    [literal(SubjectCode.Block), variable(8), array, char6],
  ]);
  describe(Block.Constants, [
    [literal(ConstantCode.SetType), type],
    [literal(ConstantCode.Integer), variable(8)],
    [literal(ConstantCode.Cast), fixed(4), type, variable(8)],
    [literal(ConstantCode.Zero)],
  ]);
  describe(Block.Function, [
    [literal(InstructionCode.Load), variable(6), type, variable(4), fixed(1)],
    [literal(InstructionCode.Binary), variable(6), variable(6), fixed(4)],
    [literal(InstructionCode.Binary), variable(6), variable(6), fixed(4), fixed(7)],
    [literal(InstructionCode.Cast), variable(6), type, fixed(4)],
    [literal(InstructionCode.Return)],
    [literal(InstructionCode.Return), variable(6)],
    [literal(InstructionCode.Unreachable)],
    [literal(InstructionCode.ElementPointer), fixed(1), type, array, variable(6)],
  ]);
  writer.endBlock();
}

/** Those of the block of types. */
export function typeAbbreviations(typeCount: number): Abbreviation[] {
  const type = upTo(typeCount);
  return [
    [literal(TypeCode.Pointer), type, literal(0)],
    [literal(TypeCode.Function), fixed(1), array, type],
    [literal(TypeCode.LiteralStruct), fixed(1), array, type],
    [literal(TypeCode.StructName), array, char6],
    [literal(TypeCode.NamedStruct), fixed(1), array, type],
    [literal(TypeCode.Array), variable(8), type],
  ];
}

/** That of a global variable with no rare keyword, given the highest number in each of three fields. */
export function variableAbbreviation(type: number, alignment: number, section: number): Abbreviation {
  return [literal(ModuleCode.Variable), upTo(type), variable(6), variable(6), fixed(5), upTo(alignment), upTo(section)];
}

/** Those of the module's own block of constants. */
export function constantAbbreviations(valueCount: number): Abbreviation[] {
  return [
    [literal(ConstantCode.Aggregate), array, upTo(valueCount)],
    [literal(ConstantCode.String), array, fixed(8)],
    [literal(ConstantCode.TerminatedString), array, fixed(7)],
    [literal(ConstantCode.TerminatedString), array, char6],
  ];
}

/** Those of the module's own block of metadata. */
export function metadataAbbreviations(hasLocations: boolean): Abbreviation[] {
  const location = [literal(DebugCode.Location), fixed(1), variable(6), variable(8), variable(6), variable(6)];
  return [
    [literal(MetadataCode.String), array, fixed(8)],
    ...(hasLocations ? [location] : []),
    [literal(MetadataCode.Name), array, fixed(8)],
  ];
}
