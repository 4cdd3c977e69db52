import { printListing } from '@dxcontainer/disassemble';
import { type Part, ShaderKind } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { readProgramVersion } from '@dxcontainer/reader';
import { buildHunks, type Hunk, matchLines } from './hunks';
import { matchModuleLines, withoutNames } from './module-text';
import type { Side } from './side';

interface CodeDiff {
  isChanged: boolean;
  hunks: Hunk[];
  notices: string[];
}

/** The header of a listing repeats the interface, and has no place in a diff of the code. */
const comment = /^(?:;(?! <label>)|\s*\/\/|$)/;

/** The program that runs, and then any that stand in for it on older hardware. Never ILDB. */
function codePartsOf(side: Side): Part[] {
  const program = side.part('DXIL', 'SHEX', 'SHDR');
  return program === undefined ? [] : [program, ...['Aon9', 'XNAP', 'XNAS'].flatMap((name) => side.part(name) ?? [])];
}

function linesOf(side: Side, parts: Part[]): string[] {
  if (parts.length === 0) return [];
  return side
    .read(() => printListing({ parts }))
    .split('\n')
    .filter((line) => !comment.test(line));
}

/** Compares the code that runs. */
export function diffCode(before: Side, after: Side): CodeDiff {
  const [oldParts, newParts] = [codePartsOf(before), codePartsOf(after)];
  const unchanged: CodeDiff = { isChanged: false, hunks: [], notices: [] };
  if (oldParts.length === newParts.length && oldParts.every(({ data }, at) => equalBytes(data, newParts[at].data))) {
    const isPdb = oldParts.length === 0 && before.part('ILDB', 'SRCI', 'PDBI') !== undefined;
    return isPdb
      ? { ...unchanged, notices: ['a PDB holds no code that runs: compare the shaders for that'] }
      : unchanged;
  }
  const [oldLines, newLines] = [linesOf(before, oldParts), linesOf(after, newParts)];
  const areModules = oldParts[0]?.name === 'DXIL' && newParts[0]?.name === 'DXIL';
  if (areModules) {
    const isLibrary = readProgramVersion(oldParts[0]).shaderKind === ShaderKind.Library;
    if (withoutNames(oldLines, isLibrary) === withoutNames(newLines, isLibrary)) return unchanged;
  }
  const { matches, isCoarse } = (areModules ? matchModuleLines : matchLines)(oldLines, newLines);
  const hunks = buildHunks(oldLines, newLines, matches);
  const notices = isCoarse ? ['the listings differ too much to match line by line'] : [];
  if (hunks.length === 0) notices.push('the code differs in a way that its listing does not show');
  return { isChanged: true, hunks, notices };
}
