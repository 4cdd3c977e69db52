import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPipeline, checkShader } from '@dxcontainer/check';
import { generateCode } from '@dxcontainer/codegen';
import { printListing } from '@dxcontainer/disassemble';
import { attempt, DxError } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  assemble,
  compileRootSignature,
  compileRootSignatureMetadata,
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
import { decodeTextFile, readContainer } from '@dxcontainer/reader';
import { printResourceMetadata, reflect } from '@dxcontainer/reflect';
import { parseHandleType } from '@dxcontainer/resource-types';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { mutate, mutatePart, pick, type Random } from './mutate';

/** A parser, or a family of them, with the good inputs that its cases start from. */
export interface Target {
  name: string;
  seeds: Uint8Array[];
  damage(seed: Uint8Array, random: Random): Uint8Array;
  /** Each step must return, or throw a `DxError` that has a place. Text that a step returns must be fit for a terminal. */
  steps: ((input: Uint8Array, seed: Uint8Array) => unknown)[];
}

function readAll(folders: string[], pattern: RegExp): Uint8Array[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .sort()
        .map((name) => join(folder, name)),
    )
    .filter((path) => pattern.test(path.replaceAll('\\', '/')))
    .map((path) => new Uint8Array(readFileSync(path)));
}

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

/** Every target for which the folders hold a seed. The fixtures have one for all but FXC's parts. */
export function createTargets(folders: string[]): Target[] {
  const containers = readAll(folders, /\.(dxil|dxbc|cso)$/).filter(({ length }) => length < 30_000);
  const pdbs = readAll(folders, /\.pdb$/);
  const ofParts = (name: string, names: RegExp, steps = everyCommand): Target => ({
    name,
    seeds: [...containers, ...pdbs.flatMap(openShaders).map(({ bytes }) => bytes)].filter((bytes) =>
      readContainer(bytes).parts.some((part) => names.test(part.name)),
    ),
    damage: (seed, random) => mutatePart(seed, random, names),
    steps,
  });
  const ofText = (name: string, seeds: Uint8Array[], steps: Target['steps']): Target => ({
    name,
    seeds,
    damage: (seed, random) => mutate(seed, random, true),
    steps,
  });
  const rows = readAll(folders, /root-signatures\/(generated|edge-cases)\.jsonl$/);
  const signatures = rows
    .flatMap((bytes) => decodeTextFile(bytes).trim().split('\n'))
    .map((row) => JSON.parse(row) as { text: string });
  const texts = signatures.map(({ text }) => encodeUtf8(text));
  const metadata = texts
    .map((text) => attempt(() => compileRootSignatureMetadata(text)))
    .filter((text) => typeof text === 'string');
  const compile: Target['steps'] = [
    (bytes) =>
      compileRootSignature(bytes, { file: 'self', readInclude: () => ({ file: 'self', text: decodeTextFile(bytes) }) }),
    (bytes) => compileRootSignatureMetadata(bytes, { unchecked: true }),
    (bytes) => describeRootSignatures(bytes),
  ];
  // Without their long lists, the changes fall on keys and values.
  const yaml = containers
    .slice(0, 200)
    .flatMap((bytes) => [toYaml(bytes), toYaml(bytes, { llvm: true })])
    .map((text) => encodeUtf8(text.replace(/(\n +0x.*, ?){3,}/g, '')));
  const handleTypes = readAll(folders, /llvm22\.tsv$/).flatMap(
    (bytes) => decodeTextFile(bytes).match(/target\(.*?\)(?=\t)/g) ?? [],
  );
  const targets: Target[] = [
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
    ofParts('small parts', /SFI0|HASH|ILDN|VERS|SG/),
    ofParts('PSV0', /PSV0/),
    ofParts('RTS0', /RTS0/, [roundTrip, info, (bytes) => checkShader(bytes), (bytes) => describeRootSignatures(bytes)]),
    ofParts('RDAT', /RDAT/),
    ofParts('SRCI', /SRCI|PDBI/, [roundTrip, readShaderSources, mapBytes]),
    ofParts('bitcode', /DXIL|ILDB/, [
      (bytes) => printListing(bytes, { part: 'DXIL' }),
      (bytes) => printListing(bytes),
      (bytes) => checkShader(bytes),
      (bytes) => assemble(bytes),
    ]),
    ofParts('STAT', /STAT/, [
      info,
      (bytes) => printListing(bytes),
      (bytes) => generateCode(reflect(bytes), { language: 'c' }),
    ]),
    ofParts('RDEF', /RDEF|IFCE/),
    ofParts('SM4/5 tokens', /SHDR|SHEX|Aon9/),
    {
      name: 'PDB',
      seeds: pdbs,
      damage: (seed, random) => mutate(seed, random),
      steps: [(bytes) => openShaders(bytes).map((shader) => readShaderSources(shader.bytes))],
    },
    ofText('YAML', yaml, [(bytes) => fromYaml(bytes)]),
    ofText('root signature text', texts, compile),
    ofText('metadata', metadata.map(encodeUtf8), compile),
    ofText(
      'preprocessor',
      readAll(folders, /(forms\/root-signature\/.*|hlsl\/(lit-mesh|raytracing|root-only))\.hlsli?$/),
      compile,
    ),
    ofText('C arrays, base64 and hex', readAll(folders, /forms\/shader\/\w/), [openShaders]),
    ofText('handle types', handleTypes.map(encodeUtf8), [(bytes) => parseHandleType(decodeTextFile(bytes))]),
  ];
  return targets.filter(({ seeds }) => seeds.length > 0);
}
