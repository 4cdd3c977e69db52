import { checkPipeline, checkShader } from '@dxcontainer/check';
import { generateCode } from '@dxcontainer/codegen';
import { printListing } from '@dxcontainer/disassemble';
import { attempt, DxError } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import {
  assemble,
  describeRootSignatures,
  diffShaders,
  mapBytes,
  openShaders,
  printSummary,
  readShaderSources,
  sign,
  strip,
  summarise,
} from '@dxcontainer/operations';
import { printResourceMetadata, reflect } from '@dxcontainer/reflect';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { mutate, mutatePart, pick } from '../mutate';
import type { Seeds, Target } from '../target';

function roundTrip(bytes: Uint8Array): void {
  const back = attempt(() => toYaml(bytes));
  if (back instanceof DxError) throw back;
  const written = attempt(() => fromYaml(back));
  if (written instanceof DxError || !equalBytes(written, bytes))
    throw new Error(`the YAML does not come back: ${written}`.slice(0, 200));
}

const info = (bytes: Uint8Array): string => printSummary(summarise(bytes), { title: 'a' });

const everyCommand: Target['steps'] = [
  roundTrip,
  (bytes) => toYaml(bytes, { llvm: true }).length,
  info,
  (bytes) => checkShader(bytes),
  (bytes) => reflect(bytes),
  (bytes) => printListing(bytes),
  (bytes) => mapBytes(bytes),
];

const rarerCommands: Target['steps'] = [
  (bytes) => sign(bytes),
  (bytes) => strip(bytes, { debug: true, reflection: true }),
  (bytes) => assemble(bytes),
  (bytes) => readShaderSources(bytes),
  (bytes) => describeRootSignatures(bytes),
  (bytes) => printResourceMetadata(bytes),
  (bytes) => generateCode(reflect(bytes), { language: 'c' }),
  (bytes) => generateCode(reflect(bytes), { language: 'ts' }),
  (bytes, seed) => diffShaders(seed, bytes),
  (bytes, seed) =>
    checkPipeline([
      { file: 'a', bytes: seed },
      { file: 'b', bytes },
    ]),
];

/** Containers, their parts and PDBs. */
export function createTargets(seeds: Seeds): Target[] {
  const { containers, pdbs } = seeds;
  return [
    {
      name: 'container',
      seeds: containers,
      damage: (seed, random) => mutate(seed, random),
      steps: [openShaders, ...everyCommand],
    },
    {
      name: 'commands',
      seeds: containers,
      damage: (seed, random) => pick(random, [mutatePart, mutate])(seed, random),
      steps: rarerCommands,
    },
    seeds.ofParts('small parts', /SFI0|HASH|ILDN|VERS|SG/, everyCommand),
    seeds.ofParts('PSV0', /PSV0/, everyCommand),
    seeds.ofParts('RTS0', /RTS0/, [
      roundTrip,
      info,
      (bytes) => checkShader(bytes),
      (bytes) => describeRootSignatures(bytes),
    ]),
    seeds.ofParts('RDAT', /RDAT/, everyCommand),
    seeds.ofParts('SRCI', /SRCI|PDBI/, [roundTrip, readShaderSources, mapBytes]),
    seeds.ofParts('bitcode', /DXIL|ILDB/, [
      (bytes) => printListing(bytes, { part: 'DXIL' }),
      (bytes) => printListing(bytes),
      (bytes) => checkShader(bytes),
      (bytes) => assemble(bytes),
    ]),
    seeds.ofParts('STAT', /STAT/, [
      info,
      (bytes) => printListing(bytes),
      (bytes) => generateCode(reflect(bytes), { language: 'c' }),
    ]),
    seeds.ofParts('RDEF', /RDEF|IFCE/, everyCommand),
    seeds.ofParts('SM4/5 tokens', /SHDR|SHEX|Aon9/, everyCommand),
    {
      name: 'PDB',
      seeds: pdbs,
      damage: (seed, random) => mutate(seed, random),
      steps: [(bytes) => openShaders(bytes).map((shader) => readShaderSources(shader.bytes))],
    },
  ];
}
