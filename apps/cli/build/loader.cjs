// Compiling the whole program would take longer than most commands do. So the build puts each module here as text, and a
// module is compiled and run when one of its exports is first read. No module does anything but define its exports.
const sources = MODULE_SOURCES;
const loaded = [];

function run(index, exports) {
  new Function('exports', 'require', '__filename', sources[index])(exports, load, __filename);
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

/** Takes the index of one of our modules, or the name of one of Node's. */
function load(id) {
  if (typeof id === 'string') return require(id);
  loaded[id] ??= Object.create(runOnFirstRead);
  return loaded[id];
}

run(0, {});
