import { disassemble } from '@dxcontainer/disassemble';
import type { Part } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { haveSameCode, ShaderView } from '@dxcontainer/reflect';
import { buildHunks, type Hunk, matchLines } from './hunks';
import { type CodeLine, CodeLines, matchModuleLines } from './lines';
import { type DiffNotice, notice } from './notice';
import type { Side } from './side';

interface CodeDiff {
  isChanged: boolean;
  hunks: Hunk[];
  notices: DiffNotice[];
}

/** The program that runs, and then any that stand in for it on older hardware. Never ILDB. */
function codePartsOf(side: Side): Part[] {
  const program = side.part('DXIL', 'SHEX', 'SHDR');
  return program === undefined ? [] : [program, ...['Aon9', 'XNAP', 'XNAS'].flatMap((name) => side.part(name) ?? [])];
}

function linesOf(side: Side, parts: Part[]): CodeLine[] {
  const sink = new CodeLines();
  if (parts.length > 0) side.read(() => disassemble(new ShaderView(parts, side.container), sink));
  return sink.lines;
}

function isSameModule(before: Side, oldPart: Part, after: Side, newPart: Part): boolean {
  const open = (side: Side, part: Part): { view: ShaderView; part: Part } =>
    side.read(() => {
      side.container.module(part);
      side.container.bodies(part);
      return { view: side.container, part };
    });
  return haveSameCode(open(before, oldPart), open(after, newPart), 'module');
}

/** Compares the code that runs. */
export function diffCode(before: Side, after: Side): CodeDiff {
  const [oldParts, newParts] = [codePartsOf(before), codePartsOf(after)];
  const unchanged: CodeDiff = { isChanged: false, hunks: [], notices: [] };
  if (oldParts.length === newParts.length && oldParts.every(({ data }, at) => equalBytes(data, newParts[at].data))) {
    const isPdb = oldParts.length === 0 && before.part('ILDB', 'SRCI', 'PDBI') !== undefined;
    return isPdb
      ? { ...unchanged, notices: [notice('no-code', 'a PDB holds no code that runs: compare the shaders for that')] }
      : unchanged;
  }
  const areModules = oldParts[0]?.name === 'DXIL' && newParts[0]?.name === 'DXIL';
  if (areModules && isSameModule(before, oldParts[0], after, newParts[0])) return unchanged;
  const [oldLines, newLines] = [linesOf(before, oldParts), linesOf(after, newParts)];
  const [oldTexts, newTexts] = [oldLines, newLines].map((lines) => lines.map(({ text }) => text));
  const { matches, isCoarse } = areModules ? matchModuleLines(oldLines, newLines) : matchLines(oldTexts, newTexts);
  const hunks = buildHunks(oldTexts, newTexts, matches);
  const notices = isCoarse ? [notice('coarse-diff', 'the listings differ too much to match line by line')] : [];
  if (hunks.length === 0) {
    notices.push(notice('unlisted-change', 'the code differs in a way that its listing does not show'));
  }
  return { isChanged: true, hunks, notices };
}
