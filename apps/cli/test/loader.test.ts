import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../../tests/support/cli';

/** Whether the command hands saved bytecode to V8, in a Node that first runs `disguise`. */
function usesBytecode(disguise: string) {
  const spy = join(scratchFolder(), 'spy.cjs');
  writeFileSync(
    spy,
    `${disguise}
    const vm = require('node:vm');
    vm.Script = new Proxy(vm.Script, {
      construct(Script, [source, options]) {
        if (options.cachedData) require('node:fs').writeSync(2, 'bytecode');
        return new Script(source, options);
      },
    });`,
  );
  const { status, stderr } = dxcontainer(['--help'], {
    env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(spy)}` },
  });
  expect(status).toBe(0);
  return stderr.includes('bytecode');
}

test('saved bytecode runs only in the build of Node that saved it', () => {
  expect(usesBytecode('')).toBe(true);
  expect(usesBytecode("Object.defineProperty(process.versions, 'node', { value: '20.0.0' });")).toBe(false);
  expect(usesBytecode("Object.defineProperty(process, 'platform', { value: 'aix' });")).toBe(false);
});
