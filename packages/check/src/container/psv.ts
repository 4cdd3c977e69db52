import type { DxilModule } from '@dxcontainer/dxil';
import {
  type Part,
  type Psv,
  psvElement,
  psvResource,
  psvRuntimeInfo,
  psvVectors,
  readRecord,
} from '@dxcontainer/format';
import { readPsv } from '@dxcontainer/reader';
import { type Difference, listDifferences, namesIn } from './differences';

/** Dependencies go by their output, since the lists leave out those that have none. */
function comparablePsv(psv: Psv): Record<string, unknown> {
  const { layout, outputDependencies, patchOrPrimDependencies, ...fields } = psv;
  const byOutput = (list: Psv['outputDependencies'] = []): object =>
    Object.fromEntries(
      list.map(({ output, stream, ...sources }) => [
        stream ? `stream${stream}.output${output}` : `output${output}`,
        sources,
      ]),
    );
  return {
    ...fields,
    ...psvVectors(psv),
    outputDependencies: byOutput(outputDependencies),
    patchOrPrimDependencies: byOutput(patchOrPrimDependencies),
  };
}

/** The two unions of the runtime information, which follows the word that states its size. */
function unionsOf(psv0: Uint8Array, version: number): object {
  const { stageInfo, stageInfo1 } = readRecord(psvRuntimeInfo, psv0, 4, version);
  return { stageInfo, stageInfo1 };
}

/** Each field in which a PSV0 part differs from `expected`, the one that follows from the module. */
export function comparePsv(part: Part, expected: Uint8Array, dxil: DxilModule): Difference[] {
  const [stored, derived] = [part, { ...part, data: expected }].map((each) => readPsv(each, { stage: dxil.stage }));
  const differences = listDifferences(comparablePsv(stored), comparablePsv(derived), (field, path) => {
    const layout = path.startsWith('resources') ? psvResource : path.includes('Elements') ? psvElement : psvRuntimeInfo;
    return namesIn(layout, field);
  });
  // DXC's validator also wants the bytes that this stage leaves unused to be zero.
  if (differences.length === 0)
    return listDifferences(unionsOf(part.data, stored.version), unionsOf(expected, stored.version), () => undefined);
  // Another version has other fields, and saying so once is enough.
  const shared =
    stored.version === derived.version
      ? differences
      : differences.filter((each) => each.stored !== 'none' && each.derived !== 'none');
  return shared.map((difference) => {
    const name = dxil.resources[Number(/^resources\[(\d+)/.exec(difference.path)?.[1])]?.name;
    return name ? { ...difference, path: `${difference.path} (of ${name})` } : difference;
  });
}
