import { TextBuffer, type TokenKind } from '@dxcontainer/format';

/** Only the terminal's own basic colours, which suit a light theme as well as a dark one. */
const styles: Record<TokenKind, string> = {
  comment: '90',
  keyword: '35',
  opcode: '1',
  type: '36',
  number: '33',
  string: '32',
  local: '39',
  global: '34',
  metadata: '32',
  label: '31',
};

/** Gathers text with a terminal's colour for each kind of token. */
export class ColourBuffer extends TextBuffer {
  override write(text: string, kind?: TokenKind): void {
    super.write(kind === undefined || text === '' ? text : `\x1b[${styles[kind]}m${text}\x1b[0m`);
  }
}
