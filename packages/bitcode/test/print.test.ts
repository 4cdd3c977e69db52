import { printModule, readIr, readModule } from '@dxcontainer/bitcode';
import { TextBuffer } from '@dxcontainer/format';
import { printFloat } from '@dxcontainer/ir-text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitcodeOf, printIr } from '../../../tests/support/bitcode';
import { fixture, fixtureText } from '../../../tests/support/fixtures';
import { printFloatConstant } from '../src/print/floats';
import { marks, Token, TokenWriter } from '../src/print/tokens';

test('an argument with no name shows only its type, as in LLVM 3.7', () => {
  const ir = readIr(bitcodeOf('raytracing.lib63'));
  for (const body of ir.bodies.values()) for (const argument of body.arguments) argument.name = '';
  const [listed] = /^define .*\([^)].*$/m.exec(fixtureText('dxc/raytracing.lib63.listing.txt'));
  const unnamed = listed.replace(/ %[\w.]+(?=[,)])/g, '');
  expect(unnamed).not.toBe(listed);
  expect(printIr(ir).split('\n')).toContain(unnamed);
});

test('a plain buffer gets the same text as any other sink', () => {
  const module = readModule(fixture('ir/rare-forms.bc'));
  const buffer = new TextBuffer(1);
  const pieces = [];
  printModule(module, buffer);
  printModule(module, { write: (text) => pieces.push(text), endLine: () => pieces.push('\n') });
  expect(buffer.toString()).toBe(pieces.join(''));
});

test('tokens of any length and alphabet survive a growing buffer', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.nat(2 ** 32 - 1));
  const property = fc.property(fc.array(fc.tuple(text, fc.boolean())), fc.nat(40), (items, capacity) => {
    const buffer = new TextBuffer(capacity);
    const out = new TokenWriter(buffer);
    for (const [item, isToken] of items) {
      if (typeof item === 'number') out.putNumber(marks.none, item, 'number');
      else if (isToken) out.put(new Token(item));
      else buffer.write(item);
    }
    expect(buffer.toString()).toBe(items.map(([item]) => item).join(''));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the short cut for floats agrees with the rule', () => {
  const decimals = fc.tuple(fc.integer({ min: -9_999_999, max: 9_999_999 }), fc.integer({ min: -8, max: 8 }));
  const floats = fc.oneof(
    fc.float({ noNaN: true }),
    decimals.map(([digits, power]) => Math.fround(digits * 10 ** power)),
  );
  const property = fc.property(floats, (value) => {
    const [bits] = new Uint32Array(Float32Array.of(value).buffer);
    expect(printFloatConstant({ kind: 'float', id: 0 }, bits)).toBe(printFloat(value, 7));
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
