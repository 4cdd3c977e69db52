import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BasicBlock, instructionsOf, writeIr } from '@dxcontainer/bitcode';
import { printListing } from '@dxcontainer/disassemble';
import { parseDxil } from '@dxcontainer/dxil';
import { attempt, FindingsError } from '@dxcontainer/format';
import { assemble } from '@dxcontainer/operations';
import { afterAll, expect, test } from 'vitest';
import { peer } from '../corpus';
import { dxilShaders } from '../dxil-shaders';

const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** What `dxv` has against a container, or nothing. */
function complaintOf(container: Uint8Array) {
  writeFileSync(join(folder, 'shader.dxil'), container);
  const { ok, stdout, stderr } = peer('dxv', [join(folder, 'shader.dxil')]);
  return ok ? undefined : stdout + stderr;
}

let seed = 1;
function pick<T>(items: T[]): T | undefined {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

function replaceOne(listing: string, pattern: RegExp, replace: (match: RegExpExecArray) => string) {
  const match = pick([...listing.matchAll(pattern)]);
  return match && listing.slice(0, match.index) + replace(match) + listing.slice(match.index + match[0].length);
}

/** Removes a block that one branch may skip, with that branch's condition. */
function removeBranch(listing: string) {
  const ir = parseDxil(listing);
  const branches = instructionsOf(ir).filter(({ opcode }) => opcode === 'br' || opcode === 'switch');
  const entries = new Map<BasicBlock, number>();
  for (const block of branches.flatMap(({ blocks }) => blocks)) entries.set(block, (entries.get(block) ?? 0) + 1);
  const branch = pick(
    branches.filter(({ opcode, blocks: [taken, other] }) => {
      const next = taken.last.blocks;
      const meets = next[0] === other || (other?.last.blocks.length === 1 && next[0] === other.last.blocks[0]);
      return opcode === 'br' && other && entries.get(taken) === 1 && next.length === 1 && meets;
    }),
  );
  if (branch === undefined) return undefined;
  const [removed, kept] = branch.blocks;
  Object.assign(branch, { operands: [], blocks: [kept], attachments: [] });
  removed.body.blocks = removed.body.blocks.filter((block) => block !== removed);
  for (const phi of instructionsOf(removed.last.blocks[0]).filter(({ opcode }) => opcode === 'phi')) {
    phi.operands = phi.operands.filter((_, index) => phi.blocks[index] !== removed);
    phi.blocks = phi.blocks.filter((block) => block !== removed);
  }
  return printListing(writeIr(ir));
}

const newOperations = [
  '%lane = call i32 @dx.op.waveGetLaneIndex(i32 111)',
  '%sad = call i32 @dx.op.tertiary.i32(i32 50, i32 1, i32 2, i32 3)',
  '%sum = call double @dx.op.tertiary.f64(i32 47, double 1.0, double 2.0, double 3.0)',
  '%wide = call i64 @dx.op.binary.i64(i32 39, i64 1, i64 2)',
];

const edits = {
  'no edit, and no base': (listing: string) => listing,
  'a changed constant': (listing: string) =>
    replaceOne(listing, /(= f(?:add|mul) .*, )(?:-?\d\.\d+e\S+|0x\w{16})$/gm, ([, start]) => `${start}0.375`),
  'an operation that needs a new flag': (listing: string) =>
    replaceOne(listing, /^ {2}ret /gm, ([ret]) => `  ${pick(newOperations)}\n${ret}`),
  'a removed branch': removeBranch,
};

const valid = dxilShaders.filter(({ base }) => complaintOf(base) === undefined);

test.each(Object.entries(edits))('dxv accepts what we assemble after %s, and refuses what we refuse', (name, edit) => {
  const counts = { accepted: 0, refused: 0 };
  for (const { path, base } of valid) {
    const listing = printListing(base, { exact: true });
    const text = edit(listing);
    if (text === undefined) continue;
    const options = text === listing ? {} : { base };
    const result = attempt(() => assemble(text, options));
    // Removing a branch may remove the only store of an output.
    if (result instanceof FindingsError)
      expect
        .soft(
          complaintOf(assemble(text, { ...options, unchecked: true }).container),
          `${path}: ${result.findings[0].message}`,
        )
        .toBeDefined();
    else expect.soft(result instanceof Error ? result.message : complaintOf(result.container), path).toBeUndefined();
    counts[result instanceof Error ? 'refused' : 'accepted']++;
  }
  console.log(
    `${name}: ${counts.accepted} accepted and ${counts.refused} refused, of ${valid.length} valid shaders in ${dxilShaders.length}`,
  );
  expect(counts.accepted).toBeGreaterThan(10 * counts.refused);
});

test('dxv accepts what we assemble from the listing of a debug module', () => {
  const listings = valid
    .map(({ path, base }) => [path, printListing(base)])
    .filter(([, text]) => text.includes('!llvm.dbg.cu'));
  for (const [path, text] of listings) expect.soft(complaintOf(assemble(text).container), path).toBeUndefined();
  console.log(`${listings.length} debug listings`);
  expect(listings).not.toEqual([]);
});
