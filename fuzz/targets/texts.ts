import { generateCombinedCode } from '@dxcontainer/codegen';
import { attempt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  compileRootSignature,
  compileRootSignatureMetadata,
  describeRootSignatures,
  listRootSignatures,
  openShaders,
} from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { reflect } from '@dxcontainer/reflect';
import { parseHandleType } from '@dxcontainer/resource-types';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { ofText, type Seeds, type Target } from '../target';

/** YAML, root signatures, lists of bytes, host code and handle types. */
export function createTargets(seeds: Seeds): Target[] {
  const rows = seeds.readAll(/root-signatures\/(generated|edge-cases)\.jsonl$/);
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
    (bytes) => listRootSignatures(bytes),
  ];
  // Without their long lists, the changes fall on keys and values.
  const yaml = seeds.containers
    .slice(0, 200)
    .flatMap((bytes) => [toYaml(bytes), toYaml(bytes, { llvm: true })])
    .map((text) => encodeUtf8(text.replace(/(\n +0x.*, ?){3,}/g, '')));
  const small = seeds.containers.filter(({ length }) => length < 2500).slice(0, 8);
  const lists = small.flatMap((bytes) => [
    `pub const CODE: [u8; ${bytes.length}] = [${bytes.join('u8, ')}];`,
    `code = bytes([  # shader\n${bytes.join(',\n')}])`,
    JSON.stringify({ code: [...bytes] }),
  ]);
  const blockYaml = small.map((bytes) =>
    toYaml(bytes).replace(/^( +)(\w+): +\[ (0x[^\]]*) \]/gm, (_, indent, key, items) =>
      [`${indent}${key}:`, ...items.split(/,\s*/)].join(`\n${indent}- `),
    ),
  );
  const handleTypes = seeds
    .readAll(/llvm22\.tsv$/)
    .flatMap((bytes) => decodeTextFile(bytes).match(/target\(.*?\)(?=\t)/g) ?? []);
  return [
    ofText('YAML', yaml, [(bytes) => fromYaml(bytes)]),
    ofText('root signature text', texts, compile),
    ofText('metadata', metadata.map(encodeUtf8), compile),
    ofText(
      'preprocessor',
      seeds.readAll(/(forms\/root-signature\/.*|hlsl\/(lit-mesh|raytracing|root-only)|-macros)\.hlsli?$/),
      compile,
    ),
    ofText('C arrays, base64 and hex', seeds.readAll(/forms\/shader\/\w/), [openShaders]),
    ofText('dumps', seeds.readAll(/forms\/dumps\/\w/), [openShaders]),
    ofText('lists of bytes in other languages', lists.map(encodeUtf8), [openShaders]),
    ofText('YAML with a byte on each line', blockYaml.map(encodeUtf8), [(bytes) => fromYaml(bytes)]),
    seeds.ofParts(
      'host code',
      /RDEF|STAT/,
      (['cpp', 'rust', 'csharp'] as const).map((language) => (bytes, seed) => {
        const shaders = [bytes, seed].map((each, index) => ({ name: `s${index}`, reflection: reflect(each) }));
        return generateCombinedCode(shaders, { language, onError: () => {} });
      }),
    ),
    ofText('handle types', handleTypes.map(encodeUtf8), [(bytes) => parseHandleType(decodeTextFile(bytes))]),
  ];
}
