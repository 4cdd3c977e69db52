import { ShaderKind } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer, readProgram } from '@dxcontainer/reader';
import { describe, expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';

const shaders = corpusFiles(/^(dxc|generated|large)[\\/].*\.dxil$/).flatMap((path) => {
  const container = readContainer(readBytes(path));
  const part = findPart(container, 'DXIL');
  const program = part && readProgram(part);
  return program === undefined || program.shaderKind === ShaderKind.Library ? [] : [{ path, container, program }];
});

const derivedParts = ({ parts }) =>
  parts.filter(({ name }) => /SFI0|[IOP]SG1|PSV0|DXIL/.test(name)).map(({ name, data }) => [name, printHex(data)]);

describe.each(shaders)('$path', ({ container, program }) => {
  test("its bare bitcode gives DXC's parts", () => {
    const { container: assembled, notices } = assemble(program.bitcode);
    expect(derivedParts(readContainer(assembled))).toEqual(derivedParts(container));
    expect([digestState(assembled), notices]).toEqual(['signed', []]);
  });

  test('the container comes back whole', () => {
    const start = digestState(container.bytes) === 'signed' ? 0 : 20;
    expect(printHex(assemble(container.bytes).container.subarray(start))).toBe(
      printHex(container.bytes.subarray(start)),
    );
  });
});
