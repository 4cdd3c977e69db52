import { readIr, writeIr } from '@dxcontainer/bitcode';
import { holdsDebugData, stripDebugData } from '@dxcontainer/dxil';
import { type Part, placed } from '@dxcontainer/format';
import { computeShaderHash, isShaderHashStale } from '@dxcontainer/hash';
import { findPart, holdsModule, readBitcode, readProgram, readShaderHash } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { writeProgram, writeShaderHash } from '@dxcontainer/writer';

/** The DXIL and STAT parts that have debug data or source inside their modules, where DXC would have moved it to ILDB. */
export function findModulesWithDebugData(parts: Part[]): Part[] {
  const view = new ShaderView(parts);
  return parts.filter((part) => part.name !== 'ILDB' && holdsModule(part) && holdsDebugData(view.bitcode(part)));
}

function stripModule(part: Part): Part {
  const { bitcode, offset } = readBitcode(part);
  const ir = readIr(bitcode, { part: part.name, offset });
  stripDebugData(ir);
  return {
    ...part,
    data: writeProgram({ ...readProgram(part), bitcode: placed({ part: part.name, offset }, () => writeIr(ir)) }),
  };
}

/** A hash that was the bitcode's MD5 follows it. One that was stale stays so, and one of the source is still true. */
function rehash(hash: Part, before: Part, after: Part): Part {
  const stated = readShaderHash(hash);
  if (stated.flags !== 0 || isShaderHashStale(stated, readProgram(before).bitcode)) return hash;
  return { ...hash, data: writeShaderHash({ flags: 0, digest: computeShaderHash(readProgram(after).bitcode) }) };
}

/** The parts, with the debug data and the source taken out of each module. What the code does stays the same. */
export function withoutDebugDataInModules(parts: Part[]): { parts: Part[]; rewritten: string[] } {
  const found = findModulesWithDebugData(parts);
  const changes = new Map(found.map((part) => [part, stripModule(part)]));
  const [program, hash] = [findPart({ parts }, 'DXIL'), findPart({ parts }, 'HASH')];
  const stripped = program && changes.get(program);
  if (program && stripped && hash) changes.set(hash, rehash(hash, program, stripped));
  return { parts: parts.map((part) => changes.get(part) ?? part), rewritten: found.map(({ name }) => name) };
}
