import { readFileSync } from 'node:fs';
import { readBody } from '@dxcontainer/bitcode';
import { checkShader } from '@dxcontainer/check';
import { generateCode } from '@dxcontainer/codegen';
import { printListing } from '@dxcontainer/disassemble';
import { readDxil, readPartModule } from '@dxcontainer/dxil';
import { digestState } from '@dxcontainer/hash';
import { assemble, diffShaders, mapBytes, printCArray, strip, summarise } from '@dxcontainer/operations';
import { findPart, readContainer, readPsv } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { findContainers } from '@dxcontainer/unpack';
import { writeContainer, writePsv } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { type Bench, listContainers, printTableRow, timeCalls } from '../harness';

function callsOn(bytes: Uint8Array): Record<string, () => unknown> {
  const container = readContainer(bytes);
  const [program, psvPart] = ['DXIL', 'PSV0'].flatMap((name) => findPart(container, name) ?? []);
  const [module, psv, yaml, reflection] = [readPartModule(program), readPsv(psvPart), toYaml(bytes), reflect(bytes)];
  const header = printCArray('shader', bytes);
  const stripped = strip(bytes, { reflection: true }).container;
  return {
    readContainer: () => readContainer(bytes),
    writeContainer: () => writeContainer(container.parts),
    readPsv: () => readPsv(psvPart),
    writePsv: () => writePsv(psv),
    digestState: () => digestState(bytes),
    toYaml: () => toYaml(bytes),
    fromYaml: () => fromYaml(yaml),
    readModule: () => readPartModule(program),
    readBody: () => module.functions.map((target) => readBody(module, target)),
    readDxil: () => readDxil(module),
    findContainers: () => findContainers(header),
    reflect: () => reflect(bytes),
    generateCode: () => generateCode(reflection, { language: 'c' }),
    printListing: () => printListing(bytes),
    checkShader: () => checkShader(bytes),
    summarise: () => summarise(bytes),
    assemble: () => assemble(bytes),
    mapBytes: () => mapBytes(bytes),
    diffShaders: () => diffShaders(bytes, stripped),
  };
}

/** The packages' main calls, warm, on a DXIL shader of median size and on the largest. */
export function run({ corpus }: Bench): void {
  const shaders = listContainers(corpus, (bytes) =>
    ['PSV0', 'HASH'].every((name) => findPart(readContainer(bytes), name)),
  )
    .map((path) => new Uint8Array(readFileSync(path)))
    .sort((left, right) => left.length - right.length);
  const chosen = [shaders[shaders.length >> 1], shaders[shaders.length - 1]];
  const [small, large] = chosen.map((bytes, index) => timeCalls(Object.values(callsOn(bytes)), index === 0 ? 501 : 41));
  const titles = ['call', ...chosen.map(({ length }) => `${Math.round(length / 1000)} KB`)];
  for (const [index, name] of Object.keys(callsOn(chosen[0])).entries()) {
    printTableRow(titles, [`\`${name}\``, ...[small, large].map((times) => `${times[index].toFixed(2)} ms`)]);
  }
}
