import {
  dropComputedPsvVectors,
  latestPsvVersion,
  mapPsvTables,
  psvResource,
  psvRuntimeInfo,
  psvTableSizes,
  sizeOf,
} from '@dxcontainer/format';
import { readRawPsv, stageOf } from '@dxcontainer/reader';
import { writeRawPsv } from '@dxcontainer/writer';
import type { PartForm } from './part-form';
import { type PsvContent, psvCodec } from './psv-keys';

const latestLlvmVersion = 3;

export const psvForm: PartForm<PsvContent> = {
  key: 'PSVInfo',
  names: ['PSV0'],
  llvmNames: ['PSV0'],
  codec: psvCodec,
  read(part, container) {
    const psv: PsvContent = readRawPsv(part, { stage: stageOf(container) });
    dropComputedPsvVectors(psv);
    psv.resourceStride = undefined;
    for (const name of ['outputVectorMasks', 'inputOutputMap'] as const) {
      const streams = psv[name] ?? [];
      const used = streams.findLastIndex((table) => table.length > 0) + 1;
      psv[name] = used === 0 ? undefined : streams.slice(0, used);
    }
    for (const name of ['patchOrPrimMasks', 'inputPatchMap', 'patchOutputMap'] as const) {
      if (psv[name]?.length === 0) psv[name] = undefined;
    }
    return psv;
  },
  readLikeLlvm(part, container) {
    const stage = stageOf(container);
    if (stage === undefined && part.data[0] === sizeOf(psvRuntimeInfo)) return undefined;
    const psv = readRawPsv(part, { stage, likeLlvm: true });
    psv.version = Math.min(psv.version, latestLlvmVersion);
    psv.resourceStride ??= sizeOf(psvResource, latestPsvVersion);
    return psv;
  },
  write(content, { statedSize, fail }) {
    const outputVectors = content.outputVectors && [0, 1, 2, 3].map((stream) => content.outputVectors?.[stream] ?? 0);
    const psv = { ...content, outputVectors, layout: content.layout ?? 'llvm' };
    // DXC's mask of mesh primitives belongs to the format, whichever order the names are in.
    const sizes = psvTableSizes(psv, content.patchOrPrimMasks === undefined ? psv.layout : 'dxc');
    const tables = mapPsvTables(sizes, (size, name, stream) => {
      const stated =
        name === 'outputVectorMasks' || name === 'inputOutputMap' ? content[name]?.[stream] : content[name];
      if (statedSize !== undefined && (stated !== undefined || content[name] !== undefined)) return stated ?? [];
      if (stated === undefined) return new Array<number>(size).fill(0);
      if (stated.length === size) return stated;
      const key = name[0].toUpperCase() + name.slice(1);
      const reason = `${key} has ${stated.length} words where the signatures need ${size}; leave it out to write zeros`;
      return fail(content, key, 'table-size', reason);
    });
    return writeRawPsv(psv, tables);
  },
};
