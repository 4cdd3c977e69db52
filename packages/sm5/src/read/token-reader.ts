import { expectBytes, type Part, programHeader, sizeOf } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';
import { PartReader } from '@dxcontainer/reader';
import { extended, opcodeToken } from '../tokens/fields';
import { none } from '../tokens/make';
import type { Sm5Version } from '../tokens/model';
import { type OpcodeInfo, opcodeInfo } from '../tokens/opcodes';

/** A cursor over the 32-bit tokens of a program. It steps from one instruction to the next without decoding any. */
export class TokenReader {
  readonly version: Sm5Version;
  /** The first token of the current instruction. */
  token = 0;
  info: OpcodeInfo | undefined;
  /** Where the current instruction starts and ends, and its next token, in bytes from the start of the part. */
  start = 0;
  end = sizeOf(programHeader);
  at = 0;
  readonly reader: PartReader;
  private readonly view: DataView;
  readonly programEnd: number;

  constructor(part: Part) {
    expectBytes(part?.data, 'part.data');
    this.reader = new PartReader(part);
    const { majorVersion, minorVersion, shaderKind, size } = this.reader.record(programHeader);
    if (size < 2) this.reader.fail('bad-program', `a program of ${size} words is shorter than its header`, 4);
    this.reader.bytes(4 * size - this.end, 'instructions');
    this.version = { majorVersion, minorVersion, shaderKind };
    this.view = viewOf(part.data);
    this.programEnd = 4 * size;
  }

  /** Moves to the next instruction, and says whether there is one. */
  nextInstruction(): boolean {
    if (this.end === this.programEnd) return false;
    this.start = this.end;
    this.at = this.end;
    this.end = this.programEnd;
    this.token = this.word();
    this.info = opcodeInfo(opcodeToken.opcode.get(this.token));
    const length = this.hasLengthWord() ? this.word() : opcodeToken.length.get(this.token);
    const end = this.start + 4 * length;
    if (end < this.at) this.fail(`it states a length of ${length} words`);
    if (end > this.programEnd) this.fail(`its ${length} words pass the end of the program`);
    this.end = end;
    return true;
  }

  /** Whether the length has a word of its own, since it can pass the seven bits that the opcode token has for it. */
  hasLengthWord(): boolean {
    const { info } = this;
    return info !== undefined && (info.name === 'customdata' || (info.mayBeLong && extended.get(this.token) === 1));
  }

  word(): number {
    if (this.at === this.end) this.fail('it ends before its operands do');
    this.at += 4;
    return this.view.getUint32(this.at - 4, true);
  }

  /** The next words, or all that the instruction has left. */
  words(count = (this.end - this.at) / 4): readonly number[] {
    if (count === 0) return none;
    const words: number[] = [];
    for (let index = 0; index < count; index++) words.push(this.word());
    return words;
  }

  /** The chain of tokens that extend the one just read. */
  extensions(): number[] {
    const tokens = [this.word()];
    while (extended.get(tokens[tokens.length - 1]) === 1) tokens.push(this.word());
    return tokens;
  }

  fail(reason: string): never {
    const what = this.info?.name ?? `opcode ${opcodeToken.opcode.get(this.token)}`;
    return this.reader.fail('bad-instruction', `damaged instruction (${what}): ${reason}`, this.start);
  }
}
