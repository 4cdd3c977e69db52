import { attempt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  compileRootSignature,
  compileRootSignatureMetadata,
  describeRootSignatures,
  openShaders,
} from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import { parseHandleType } from '@dxcontainer/resource-types';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { ofText, type Seeds, type Target } from '../target';

/** YAML, root signatures, lists of bytes and handle types. */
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
  ];
  // Without their long lists, the changes fall on keys and values.
  const yaml = seeds.containers
    .slice(0, 200)
    .flatMap((bytes) => [toYaml(bytes), toYaml(bytes, { llvm: true })])
    .map((text) => encodeUtf8(text.replace(/(\n +0x.*, ?){3,}/g, '')));
  const handleTypes = seeds
    .readAll(/llvm22\.tsv$/)
    .flatMap((bytes) => decodeTextFile(bytes).match(/target\(.*?\)(?=\t)/g) ?? []);
  return [
    ofText('YAML', yaml, [(bytes) => fromYaml(bytes)]),
    ofText('root signature text', texts, compile),
    ofText('metadata', metadata.map(encodeUtf8), compile),
    ofText(
      'preprocessor',
      seeds.readAll(/(forms\/root-signature\/.*|hlsl\/(lit-mesh|raytracing|root-only))\.hlsli?$/),
      compile,
    ),
    ofText('C arrays, base64 and hex', seeds.readAll(/forms\/shader\/\w/), [openShaders]),
    ofText('handle types', handleTypes.map(encodeUtf8), [(bytes) => parseHandleType(decodeTextFile(bytes))]),
  ];
}
