import { printListing } from '@dxcontainer/disassemble';
import { digestState } from '@dxcontainer/hash';
import { assemble } from '@dxcontainer/operations';
import { readBitcode } from '@dxcontainer/reader';
import { describe, expect, test } from 'vitest';
import { derivedPartsOf, moduleText, withoutDerivedFacts } from '../tests/support/assembling';
import { firstDifference, linesOf } from '../tests/support/listings';
import { partOf } from '../tests/support/parts';
import { peer } from './corpus';
import { dxilShaders, isFromRecentDxc } from './dxil-shaders';

const bitcodeOf = (shader: Uint8Array) => readBitcode(partOf(shader, 'DXIL')).bitcode;
const llvmReads = (shader: Uint8Array) => peer('llvm-dis-14', ['-o', '/dev/null'], bitcodeOf(shader)).ok;
const differenceOf = (ours: string, theirs: string) =>
  firstDifference(linesOf(moduleText(ours)), linesOf(moduleText(theirs)));

describe.each(dxilShaders)('$path', ({ path, base }) => {
  test("its listing gives the same module and DXC's parts, and LLVM reads it as before", () => {
    const listing = printListing(base, { exact: true });
    // These are of DXIL 0.7, which DXC's validator refuses too.
    const isPrerelease = path.includes('dilithium');
    if (isPrerelease) expect(() => assemble(listing)).toThrow('1 error');
    const { container, notices } = assemble(listing, { unchecked: isPrerelease });
    expect(llvmReads(container) || !llvmReads(base)).toBe(true);
    // Another compiler states masks and tables that are not those of its code, and the notices say so.
    if (path.endsWith('realsigned_complex.dxil'))
      expect(new Set(notices.map(({ code }) => code))).toEqual(new Set(['signature-mask', 'view-id-state']));
    else expect([differenceOf(printListing(container, { exact: true }), listing), notices]).toEqual([undefined, []]);
    if (isFromRecentDxc(path)) expect(derivedPartsOf(container)).toEqual(derivedPartsOf(base));
  });

  test("unedited text gives the base's own bytes, and a debug listing comes back as well", () => {
    const [exact, plain] = [printListing(base, { exact: true }), printListing(base)];
    for (const text of new Set([exact, plain]))
      expect(Buffer.compare(assemble(text, { base, unchecked: true }).container, base)).toBe(0);
    if (plain.includes('!llvm.dbg.cu'))
      expect(differenceOf(printListing(assemble(plain).container), plain)).toBeUndefined();
  });
});

describe.each(dxilShaders.filter(({ path }) => isFromRecentDxc(path)))('$path', ({ path, base }) => {
  test('declarations, flags, masks and ViewID tables follow from its code alone', () => {
    const { container } = assemble(withoutDerivedFacts(printListing(base, { exact: true })), { unchecked: true });
    const [ours, theirs] = [container, base].map(derivedPartsOf);
    const differing = ours.filter((part, index) => part !== theirs[index]).map((part) => part.slice(0, 4));
    // DXC overlooks that a branch picks between two inputs there, and our table has that dependency too.
    expect(differing).toEqual(path.endsWith('mix-018.hs.dxil') ? ['PSV0'] : []);
  });

  test("its bare bitcode gives DXC's signature parts, and the container comes back whole", () => {
    const withoutRuntimeData = (shader: Uint8Array) =>
      derivedPartsOf(shader).filter((part) => !part.startsWith('RDAT'));
    expect(withoutRuntimeData(assemble(bitcodeOf(base), { unchecked: true }).container)).toEqual(
      withoutRuntimeData(base),
    );
    const start = digestState(base) === 'signed' ? 0 : 20;
    expect(Buffer.compare(assemble(base, { unchecked: true }).container.subarray(start), base.subarray(start))).toBe(0);
  });
});
