import { spawnSync } from 'node:child_process';
import { commandPath, link } from './link.mjs';

const [pixelShader, library] = ['lit-mesh.ps60', 'raytracing.lib63'].map((name) => `../../fixtures/dxc/${name}.dxil`);

/** Ordinary uses. They decide only how soon the command starts, never what it can do. */
const uses = [
  ...['sign', 'to-yaml', 'info', 'check', 'disassemble'].map((command) => [command, pixelShader]),
  ['info', library],
];

/** The modules that a use runs, from a build in which each announces itself. */
function modulesOf(args) {
  const { status, stderr } = spawnSync(process.execPath, [commandPath, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`dxcontainer ${args.join(' ')} failed: ${stderr}`);
  return new Set(stderr.split('\n'));
}

/** Names a chunk for each module. Those that always run together share one, since each chunk takes time to load. */
export function groupByUse(modules) {
  const announce = (index) => `require("node:fs").writeSync(2,"${index}\\n");`;
  link(modules.map(({ fileName, code }, index) => ({ fileName, code: announce(index) + code })));
  const ran = uses.map(modulesOf);
  const nameOf = (index) => {
    const users = ran.flatMap((indices, use) => (indices.has(`${index}`) ? use : []));
    return users.length > 0 ? `uses-${users.join('-')}` : `module-${index}`;
  };
  // The entry starts the program as it loads, and so stays by itself.
  return new Map(
    modules.flatMap(({ moduleIds }, index) => (index > 0 ? moduleIds.map((id) => [id, nameOf(index)]) : [])),
  );
}
