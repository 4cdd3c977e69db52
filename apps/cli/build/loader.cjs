// Compiling the whole program would take longer than most commands do. So the build puts each chunk at the end of this
// file, as a line of comment, and a chunk is compiled and run when one of its exports is first read. Only the first
// does more than define its exports. A file beside this one holds V8's bytecode for each, which saves the compiling too.
const { fstatSync, openSync, readSync } = require('node:fs');
const { Script } = require('node:vm');

/** Where each chunk's source starts, counting back from the end of this file, and where its bytecode starts. */
const { sourceStarts, cacheStarts, cacheName, cacheEngine } = BUILD_INDEX;
const self = openSync(__filename, 'r');
const selfSize = fstatSync(self).size;
const loaded = [];

let cache;
try {
  if (cacheEngine === RUNNING_ENGINE()) cache = openSync(`${__dirname}/${cacheName}`, 'r');
} catch {
  // The command runs without it.
}

function read(file, start, end) {
  const bytes = Buffer.allocUnsafe(end - start);
  return readSync(file, bytes, 0, bytes.length, start) === bytes.length ? bytes : undefined;
}

function run(index, exports) {
  const line = read(self, selfSize - sourceStarts[index] + '//'.length, selfSize - sourceStarts[index + 1]);
  const cachedData = cache === undefined ? undefined : read(cache, cacheStarts[index], cacheStarts[index + 1]);
  const script = new Script(JSON.parse(line.latin1Slice()), { cachedData });
  // Under other flags V8 refuses the bytecode, and compiles the source.
  if (script.cachedDataRejected) cache = undefined;
  script.runInThisContext()(exports, load, __filename);
}

const runOnFirstRead = new Proxy(
  {},
  {
    get(_, key, exports) {
      run(loaded.indexOf(exports), Object.setPrototypeOf(exports, Object.prototype));
      return exports[key];
    },
  },
);

/** Takes the index of one of our chunks, or the name of one of Node's. */
function load(id) {
  if (typeof id === 'string') return require(id);
  loaded[id] ??= Object.create(runOnFirstRead);
  return loaded[id];
}

run(0, {});
