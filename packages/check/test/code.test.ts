import { findOperationCalls, readIr, writeIr } from '@dxcontainer/bitcode';
import { printListing } from '@dxcontainer/disassemble';
import { operationOf } from '@dxcontainer/dxil';
import { readProgram } from '@dxcontainer/reader';
import { writeProgram } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { fixtureText } from '../../../tests/support/fixtures';
import { barePart, words } from '../../../tests/support/parts';
import { sampleRdef } from '../../../tests/support/rdef';
import { instruction, literal, masked, programPart } from '../../../tests/support/sm5';
import { checkShader, printFindings } from '../src';
import { codesOf, shader, without, withPart, withParts } from './edits';

function withEdit(bytes, name, edit) {
  return withPart(bytes, name, (part) => {
    const program = readProgram(part);
    const ir = readIr(program.bitcode);
    edit(ir);
    return writeProgram({ ...program, bitcode: writeIr(ir) });
  });
}

/** Makes the shader read an input that it does not have. */
function breakInput(ir) {
  const [load] = findOperationCalls(ir, operationOf('LoadInput').opcode);
  load.operands[1] = ir.constants.i32(77);
}

const lineOf = (bytes, { listingLine }, part) => printListing(bytes, { part }).split('\n')[listingLine - 1];

test('a fault in DXIL code has its function and its line of the listing', () => {
  const bytes = without(withEdit(shader('lit-mesh.ps60'), 'DXIL', breakInput), 'HASH');
  const [found] = checkShader(bytes);
  expect(found).toMatchObject({ severity: 'error', function: 'psMain' });
  expect(lineOf(bytes, found, 'DXIL')).toContain('@dx.op.loadInput.i32(i32 4, i32 77,');
  expect(printFindings('a', [found])).toContain(`a: error: psMain, listing line ${found.listingLine}: `);
});

test('a fault in metadata has the line of its node', () => {
  const noThreads = (ir) => {
    const [, threads] = ir.namedMetadata.get('dx.entryPoints')[0].operands[4].operands;
    threads.operands[0] = ir.constants.i32(7777);
  };
  const bytes = without(withEdit(shader('empty.cs60'), 'DXIL', noThreads), 'HASH', 'STAT');
  expect(lineOf(bytes, checkShader(bytes)[0], 'DXIL')).toMatch(/^!\d+ = /);
});

test('a debug build gives the HLSL line', () => {
  const broken = ['DXIL', 'ILDB'].reduce(
    (bytes, name) => withEdit(bytes, name, breakInput),
    shader('lit-mesh.ps60-debug'),
  );
  const [{ source }] = checkShader(without(broken, 'HASH'));
  expect(source.file).toContain('lit-mesh.hlsl');
  expect(fixtureText('hlsl/lit-mesh.hlsl').split('\n')[source.line - 1]).toContain('psMain');
});

function fxc(code, ...parts) {
  const program = programPart(0x50050, [instruction(0x9b, 1, 1, 1), ...code, instruction(0x3e)]);
  return withParts(shader('empty.cs60'), () => [
    ...parts,
    barePart('ISGN', words(0, 8)),
    barePart('OSGN', words(0, 8)),
    program,
  ]);
}

test("a fault in FXC's code has its line of the listing", () => {
  const bytes = fxc([instruction(0x36, masked(0, 1, 3), literal(0))]);
  const findings = checkShader(bytes);
  expect(codesOf(findings)).toEqual(['code-undeclared']);
  expect(lineOf(bytes, findings[0])).toContain('mov r3.x');
});

test("FXC's reflection must agree with the declarations", () => {
  const findings = checkShader(fxc([], barePart('RDEF', sampleRdef(0x500))));
  expect(codesOf(findings)).toEqual(Array(3).fill('rdef-mismatch'));
  expect(findings[0].message).toContain('RDEF has maps at t4, which the code does not declare');
});
