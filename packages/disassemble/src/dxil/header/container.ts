import { type Part, printable, ShaderHashFlag, type TextSink } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import {
  type Container,
  findPart,
  readDebugName,
  readFeatures,
  readRawPsv,
  readShaderHash,
  readSignature,
  stageOf,
} from '@dxcontainer/reader';
import { Comments } from '../../comments';
import { featureNames } from '../../feature-names';
import { printRuntimeInfo } from './runtime-info';
import { printSignaturePart } from './signatures';

const firstOptionalFeature = 40n;
const optionalFeatureNames = ['Function uses derivatives', 'Function requires visible group'];

function listFeatures(names: string[], flags: bigint): string[] {
  return names.filter((_, bit) => (flags >> BigInt(bit)) & 1n).map((name) => `      ${name}`);
}

function printFeatures(out: Comments, flags: bigint): void {
  if (flags === 0n) return;
  out.lines('', 'Note: shader requires additional functionality:', ...listFeatures(featureNames, flags), '');
  const optional = flags >> firstOptionalFeature;
  if (optional !== 0n)
    out.lines('Note: shader has optional feature flags set:', ...listFeatures(optionalFeatureNames, optional), '');
}

/** Prints the comments that come from the parts around the module. */
export function printContainerHeader(sink: TextSink, container: Pick<Container, 'parts'>): void {
  const show = (name: string, print: (out: Comments, part: Part) => void): void => {
    const part = findPart(container, name);
    if (part !== undefined) print(new Comments(sink, part, ';'), part);
  };
  show('SFI0', (out, part) => printFeatures(out, readFeatures(part)));
  for (const [name, title] of [
    ['ISG1', 'Input'],
    ['OSG1', 'Output'],
    ['PSG1', 'Patch Constant'],
  ]) {
    show(name, (out, part) => printSignaturePart(out, title, readSignature(part).elements));
  }
  show('ILDN', (out, part) => {
    const { name } = readDebugName(part);
    if (name !== '') out.lines(`shader debug name: ${printable(name)}`);
  });
  show('HASH', (out, part) => {
    const { digest, flags } = readShaderHash(part);
    out.lines(`shader hash: ${printHex(digest)}${flags & ShaderHashFlag.IncludesSource ? ' (includes source)' : ''}`);
  });
  show('PSV0', (out, part) => printRuntimeInfo(out, readRawPsv(part, { stage: stageOf(container) })));
}
