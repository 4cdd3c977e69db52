import type { Sm5Version } from '../tokens/model';
import { stagePrefixes } from '../tokens/words';
import { findOpcode } from './mnemonic';
import { Char, quoted, type Scanner, suggestion, valueOfWord } from './scanner';

const anyTarget = /^([a-z]+)_(\d)_(\d|x|a|b|sw)(?:_level_9_\d)?$/i;
const models = ['4_0', '4_1', '5_0', '5_1'];
const targets = ['vs', 'ps', 'gs', 'hs', 'ds', 'cs'].flatMap((stage) => models.map((model) => `${stage}_${model}`));

/** Moves to the next line that holds code, past the `#line` directives of a debug build. Returns false at the end. */
export function findCode(scanner: Scanner): boolean {
  while (scanner.skipBlankLines()) {
    if (scanner.current() !== Char.hash || !scanner.text.startsWith('#line', scanner.at)) return true;
    scanner.skipRestOfLine();
  }
  return false;
}

/** Whether a text is meant as a listing of Shader Model 4 or 5, and not as one of DXIL. It reads only the start. */
export function isSm5Listing(text: string): boolean {
  // LLVM's comments start with a semicolon.
  if (/^\s*(\/[/*]|#line)/.test(text)) return true;
  const word = /^\s*(\w*)/.exec(text)?.[1] ?? '';
  return anyTarget.test(word) || findOpcode(word) !== undefined;
}

/** The target of a listing, and the Direct3D 9 programs that FXC prints before it for a level 9 target. */
export interface Target {
  version: Sm5Version;
  /** The lines of those programs, without their spaces. */
  level9: string;
}

/** Parses up to the end of the line that names the stage and the shader model. */
export function parseTarget(scanner: Scanner): Target {
  let level9 = '';
  while (findCode(scanner)) {
    const start = scanner.at;
    const word = scanner.word();
    const [, stage = '', major, minor] = anyTarget.exec(word) ?? [];
    const shaderKind = valueOfWord(stagePrefixes, stage);
    if (shaderKind !== undefined && models.includes(`${major}_${minor}`)) {
      const version = { majorVersion: Number(major), minorVersion: Number(minor), shaderKind };
      return { version, level9 };
    }
    if (level9 === '' && !(Number(major) < 4)) {
      const found = word === '' ? '' : `, not ${quoted(word)}${suggestion(word, targets)}`;
      scanner.fail(`a listing starts with a target from Shader Model 4.0 to 5.1, such as ps_5_0${found}`, start);
    }
    scanner.skipRestOfLine();
    level9 += `${scanner.text.slice(start, scanner.at).split('//')[0].replace(/\s+/g, '')}\n`;
  }
  const what = level9 === '' ? 'no code' : 'only Direct3D 9 code';
  return scanner.fail(`the listing holds ${what}; it needs a target such as ps_5_0`);
}
