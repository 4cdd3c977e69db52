import type { RootSignature } from '@dxcontainer/format';
import {
  createRootSignatureLoader,
  type PipelineEntry,
  parsePipelineFile,
  type RootSignatureSource,
} from '@dxcontainer/operations';
import type { RootSignatureFlags } from '../options/root-signature';
import { liesInExcluded } from './exclude';
import { pathFrom } from './paths';
import { rootSignatureOptions } from './root-signatures';
import { noteSideFile } from './side-files';
import { readSideInput } from './side-input';

/** Gives the root signature that a file has for these shaders. */
export type RootSignatureLoader = (shaders: Uint8Array[]) => RootSignature;

/** The pipelines of a JSON file, with paths that start from the current folder. One with an excluded shader is left out. */
export function readPipelines(path: string, excludes: RegExp[]): PipelineEntry[] {
  const { bytes, label } = readSideInput(path);
  const locate = (written: string): string => {
    const located = pathFrom(path, written);
    noteSideFile(located);
    return located;
  };
  return parsePipelineFile(bytes, label)
    .map(({ name, shaders, rootSignature: root }) => ({
      name,
      shaders: shaders.map(locate),
      rootSignature: root && { ...root, file: locate(root.file), includeDirs: root.includeDirs?.map(locate) },
    }))
    .filter(({ shaders }) => !shaders.some((shader) => liesInExcluded(shader, excludes)));
}

/** Reads each root signature of a pipelines file once. The command's own `-D` and `-I` hold for all of them. */
export function createLoaderCache(flags: RootSignatureFlags): (source: RootSignatureSource) => RootSignatureLoader {
  const loaders = new Map<string, RootSignatureLoader>();
  return (source) => {
    const key = JSON.stringify(source);
    let loader = loaders.get(key);
    if (loader === undefined) {
      const { macro, entry, defines = [], includeDirs = [] } = source;
      const [define, include] = [
        [...(flags.define ?? []), ...defines],
        [...includeDirs, ...(flags.include ?? [])],
      ];
      const file = readSideInput(source.file);
      const options = rootSignatureOptions({ ...flags, macro, entry, define, include }, file);
      loader = createRootSignatureLoader(file.bytes, { ...options, version: source.version ?? options.version });
      loaders.set(key, loader);
    }
    return loader;
  };
}
