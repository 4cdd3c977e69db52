import {
  addBlock,
  addVariable,
  asTuple,
  Builder,
  declareFunction,
  dropUnusedGlobals,
  eraseInstruction,
  eraseUnusedInstructions,
  findCalls,
  findOperationCalls,
  findUsers,
  instructionsOf,
  newTuple,
  parseIr,
  readIr,
  replaceUses,
  writeIr,
} from '@dxcontainer/bitcode';
import { expect, test } from 'vitest';
import { bitcodeOf, moduleTextOf, printIr } from '../../../tests/support/bitcode';
import { fixtureText } from '../../../tests/support/fixtures';

const sample = () =>
  parseIr(`
    @old = global i32 1
    @holder = global i8* bitcast (i32* @old to i8*)
    define float @main(float %x) {
      %a = call float @pure(float %x)
      %b = call float @noisy(float %a)
      %c = fmul float %b, %b
      %d = call float @pure(float %c)
      call void @llvm.dbg.value(metadata float %d)
      store i32 2, i32* @old
      ret float %d
    }
    declare float @pure(float) readnone
    declare float @noisy(float)
    declare void @llvm.dbg.value(metadata)
    !named = !{!0}
    !0 = !{i32* @old}`);

const named = (ir, name: string) => instructionsOf(ir).find((instruction) => instruction.name === name);

test.each([
  ['lit-mesh.ps60', 'DXIL'],
  ['compute.reduce-debug', 'ILDB'],
])("%s, read and written, has DXC's listing", (name, part) => {
  expect(printIr(readIr(bitcodeOf(name, part)))).toBe(moduleTextOf(fixtureText(`dxc/${name}.listing.txt`)));
});

test("the calls of an operation are those of DXC's listing", () => {
  const listed = fixtureText('dxc/lit-mesh.ps60.listing.txt').match(/; StoreOutput\(/g);
  expect(findOperationCalls(readIr(bitcodeOf('lit-mesh.ps60')), 5).length).toBe(listed?.length);
});

test('equal types and constants are one object, however they were made', () => {
  const { types, constants, variables } = parseIr('@g = global [2 x i32] [i32 -1, i32 7]');
  const pair = constants.aggregate(types.array(types.integer(32), 2), [constants.i32(0xffffffff), constants.i32(7)]);
  expect(variables[0].initializer).toBe(pair);
  expect(constants.member(pair, 0)).toBe(constants.i32(-1));
  expect(constants.float(types.float, -0)).not.toBe(constants.zero(types.float));
});

test('a value can be replaced by instructions that use it', () => {
  const ir = sample();
  const value = named(ir, 'b');
  const build = Builder.after(ir, value);
  const sum = build.binary('fadd', value, ir.constants.float(value.type, 0.5));
  replaceUses(ir, [[value, build.binary('fdiv', sum, value, { isPrecise: true })]]);
  expect(printIr(ir)).toContain(
    '%1 = fadd fast float %b, 5.000000e-01\n  %2 = fdiv float %1, %b\n  %c = fmul float %2, %2\n',
  );
  expect(findUsers(ir).get(value)?.length).toBe(2);
});

test('a global is replaced in code, constants and metadata, and can then be dropped', () => {
  const ir = sample();
  replaceUses(ir, [[ir.variables[0], addVariable(ir, 'new', ir.constants.i32(5))]]);
  expect(dropUnusedGlobals(ir, ({ name }) => name === 'old' || name === 'new').map(({ name }) => name)).toEqual([
    'old',
  ]);
  expect(printIr(ir).match(/@new/g)?.length).toBe(4);
});

test('erasing what is unused keeps effects, and leaves a debug intrinsic with no value', () => {
  const ir = sample();
  instructionsOf(ir).at(-1).operands[0] = ir.constants.zero(ir.types.float);
  expect(eraseUnusedInstructions(ir, [named(ir, 'd')]).map(({ name }) => name)).toEqual(['d', 'c']);
  expect(printIr(ir)).toContain('@noisy(float %a)\n  call void @llvm.dbg.value(metadata float undef)');
  expect(dropUnusedGlobals(ir)).toEqual([]);
});

test('a builder makes blocks, memory and calls', () => {
  const ir = parseIr('define i32 @main(i32 %n) {\nstart:\n  ret i32 0\n}');
  const body = ir.bodies.get(ir.functions[0]);
  const [[start], [n]] = [body.blocks, body.arguments];
  const [more, done] = [addBlock(body, 'more'), addBlock(body, 'more')];
  eraseInstruction(start.last);
  const [first, second, third] = [start, more, done].map((block) => Builder.atEnd(ir, block));
  const slot = first.elementPointer(first.alloca(ir.types.array(n.type, 2)), [ir.constants.i32(0), n]);
  first.store(n, slot);
  first.branchIf(first.compare('ult', n, ir.constants.i32(9)), more, done);
  const next = declareFunction(ir, 'next', ir.types.function(ir.types.float, [n.type]), ['nounwind']);
  const value = second.cast('fptoui', second.call(next, [second.load(slot)]), n.type);
  second.branch(done);
  third.return(
    third.phi(n.type, [
      [n, start],
      [value, more],
    ]),
  );
  expect(printIr(ir).replace(/ +; preds.*/g, '')).toContain(`start:
  %0 = alloca [2 x i32], align 4
  %1 = getelementptr inbounds [2 x i32], [2 x i32]* %0, i32 0, i32 %n
  store i32 %n, i32* %1, align 4
  %2 = icmp ult i32 %n, 9
  br i1 %2, label %more, label %more.1

more:
  %3 = load i32, i32* %1, align 4
  %4 = call float @next(i32 %3)
  %5 = fptoui float %4 to i32
  br label %more.1

more.1:
  %6 = phi i32 [ %n, %start ], [ %5, %more ]
  ret i32 %6
`);
});

test('nodes that an edit makes equal become one, unless they are distinct', () => {
  const ir = parseIr('!a = !{!0, !1}\n!0 = !{!{i32 1}}\n!1 = !{!{i32 2}}');
  const nodes = ir.namedMetadata.get('a');
  asTuple(nodes[1].operands[0])[0] = ir.constants.i32(1);
  nodes.push(newTuple([...nodes[0].operands], true));
  expect(printIr(ir)).toBe('\n!a = !{!0, !0, !2}\n\n!0 = !{!1}\n!1 = !{i32 1}\n!2 = distinct !{!1}\n');
});

test.each([
  [(ir) => eraseInstruction(named(ir, 'c')), /in @main: a call uses a value that was erased/],
  [(ir) => eraseInstruction(instructionsOf(ir).at(-1)), /block 0 does not end/],
  [(ir) => Builder.before(ir, named(ir, 'c')).return(), /block 0 goes on after its ret/],
  [(ir) => findCalls(ir, 'noisy')[0].operands.fill(ir.constants.i32(1)), /argument 1 of @noisy has the type i32/],
  [(ir) => named(ir, 'c').operands.fill(0.5), /one of ir.constants/],
  [(ir) => ir.functions.splice(1, 1), /@pure is used, but is not in the module/],
  [(ir) => addVariable(ir, 'old', ir.constants.i32(1)), /two globals have the name @old/],
  [(ir) => ir.namedMetadata.set('x', [newTuple([named(ir, 'a')])]), /can hold only/],
  [(ir) => ir.namedMetadata.set('x', [newTuple([5])]), /can hold only/],
  [(ir) => ir.namedMetadata.set('x', [newTuple([sample().constants.i32(1)])]), /belongs to another module/],
  [(ir) => replaceUses(ir, [[named(ir, 'a'), ir.constants.i32(1)]]), /i32 cannot stand for a value of type float/],
  [
    (ir) => Builder.after(ir, named(ir, 'a')).binary('add', named(ir, 'a'), named(ir, 'a')),
    /add does not work on float/,
  ],
])('edit %#, which bitcode cannot hold, is refused', (edit, message) => {
  const ir = sample();
  expect(() => {
    edit(ir);
    writeIr(ir);
  }).toThrow(message);
});
