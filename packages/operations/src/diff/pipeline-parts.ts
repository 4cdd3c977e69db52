import { type Part, placed, printEnum, type RootSignature, RootSignatureVersion } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { readPsv, readRootSignature, stageOf } from '@dxcontainer/reader';
import { printRootSignature } from '@dxcontainer/root-signature';
import { diffFields, type FieldChange } from './fields';
import type { Side } from './side';

/** Both sides' decoded parts of a name, where both have one and they differ. */
function readIfDifferent<T>(sides: Side[], name: string, decode: (part: Part, side: Side) => T): T[] | undefined {
  const parts = sides.flatMap((side) => side.part(name) ?? []);
  if (parts.length < 2 || equalBytes(parts[0].data, parts[1].data)) return undefined;
  return sides.map((side, index) =>
    side.read(() => placed({ part: name, offset: parts[index].offset }, () => decode(parts[index], side))),
  );
}

/** What differs in PSV0, which the runtime believes in place of the module. */
export function diffPsv(before: Side, after: Side): FieldChange[] {
  const pair = readIfDifferent([before, after], 'PSV0', (part, side) =>
    readPsv(part, { stage: stageOf(side.container) }),
  );
  if (pair === undefined) return [];
  const [left, right] = pair;
  return diffFields('PSV0', left, right, (key, oldItem, newItem) => {
    if (/^(?:entryName|layout|tail)$|Dependencies$/.test(key)) return 'skip';
    if (/^(?:version|name|dynamicMask)$/.test(key)) return 'detail';
    if (left.version === right.version) return undefined;
    // What only the later version states is no change.
    const isUnstated = oldItem[key] === undefined || newItem[key] === undefined;
    return isUnstated || (/Elements$/.test(key) && left.version * right.version === 0) ? 'skip' : undefined;
  });
}

/** Each element of a root signature as one line of HLSL. */
function spellElements(signature: RootSignature): Map<string, string> {
  const { version, flags, parameters, staticSamplers } = signature;
  const spell = (only: Partial<RootSignature>): string =>
    printRootSignature({ version, flags: 0, parameters: [], staticSamplers: [], ...only })
      .replace(/^\/\/.*/, '')
      .replace(/(?<=\()\n +/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  return new Map([
    ['version', printEnum(RootSignatureVersion, version)],
    ['flags', spell({ flags })],
    ...parameters.map((each, index) => [`parameters[${index}]`, spell({ parameters: [each] })] as const),
    ...staticSamplers.map((each, index) => [`staticSamplers[${index}]`, spell({ staticSamplers: [each] })] as const),
  ]);
}

/** What differs in the embedded root signatures. */
export function diffRootSignatures(before: Side, after: Side): FieldChange[] {
  const [left, right] = readIfDifferent([before, after], 'RTS0', (part) =>
    Object.fromEntries(spellElements(readRootSignature(part))),
  ) ?? [before.part('RTS0') && 'embedded', after.part('RTS0') && 'embedded'];
  return diffFields('rootSignature', left, right, () => undefined);
}
