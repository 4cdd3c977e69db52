import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export const commandPath = 'dist/dxcontainer.cjs';

const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Tells builds of Node apart. V8 does not: 20.20.0 accepts the bytecode of 20.20.2, and then crashes. */
const runningEngine = () => [process.platform, process.arch, ...Object.values(process.versions)].join();

/** Where each piece starts, and last where they all end. */
function startsOf(pieces) {
  const starts = [0];
  for (const { length } of pieces) starts.push(starts.at(-1) + length);
  return starts;
}

/** Writes the command and its bytecode from the bundler's chunks, of which the entry comes first. */
export function link(chunks) {
  const indices = new Map(chunks.map(({ fileName }, index) => [fileName, index]));
  const sources = chunks.map(({ fileName, code }) => {
    const indexOf = (target) => indices.get(posix.join(fileName, '..', target));
    const linked = code.replace(/\brequire\("(\.[^"]+)"\)/g, (_, target) => `require(${indexOf(target)})`);
    return `(function(exports,require,__filename){${linked}\n})`;
  });
  const lines = sources.map((source) => `//${JSON.stringify(source).replace(/[\u0080-\uffff]/g, escapeUnit)}\n`);

  // Every function is compiled at once, but V8 accepts bytecode only under the flags that it was saved with.
  setFlagsFromString('--no-lazy');
  const scripts = sources.map((source, index) => new Script(source, { filename: chunks[index].fileName }));
  setFlagsFromString('--lazy');
  const bytecode = scripts.map((script) => script.createCachedData());

  const text = lines.join('');
  // V8 checks only the length of a source against its bytecode, so the name ties the two files together.
  const cacheEngine = runningEngine();
  const cacheName = `${createHash('sha256').update(text).update(cacheEngine).digest('hex').slice(0, 16)}.v8cache`;
  const index = {
    sourceStarts: startsOf(lines).map((start) => text.length - start),
    cacheStarts: startsOf(bytecode),
    cacheName,
    cacheEngine,
  };
  const loader = readFileSync('build/loader.cjs', 'utf8')
    .replace('BUILD_INDEX', JSON.stringify(index))
    .replace('RUNNING_ENGINE', `(${runningEngine})`);
  rmSync('dist', { recursive: true, force: true });
  mkdirSync('dist');
  writeFileSync(`dist/${cacheName}`, Buffer.concat(bytecode));
  writeFileSync(commandPath, `#!/usr/bin/env node\n${loader}${text}`, { mode: 0o755 });
}
