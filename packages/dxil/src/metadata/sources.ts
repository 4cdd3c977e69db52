import type { Module } from '@dxcontainer/bitcode';
import { namedNodes, type Operand } from './operand';

/** What a debug build keeps of its compilation. */
export interface EmbeddedSources {
  mainFile?: string;
  /** The main file comes first. A path is as the compiler saw it, so is not safe to write to. */
  files: { path: string; content: Uint8Array }[];
  /** Each as `NAME` or `NAME=VALUE`. */
  defines: string[];
  arguments: string[];
}

/** Reads the sources and compiler arguments of the module of an ILDB part. A module with neither gives nothing. */
export function readSources(module: Module): EmbeddedSources | undefined {
  // Early compilers put these under `llvm.dbg`.
  const nodes = (name: string): Operand[] => namedNodes(module, `dx.source.${name}`, `llvm.dbg.${name}`);
  const strings = (name: string): string[] => nodes(name).flatMap((list) => list.items().map((item) => item.string()));
  const files = nodes('contents').map((file) => {
    const [path, content] = file.fields(2);
    return { path: path.string(), content: content.stringBytes() };
  });
  const sources = {
    mainFile: strings('mainFileName')[0],
    files,
    defines: strings('defines'),
    arguments: strings('args'),
  };
  return files.length + sources.arguments.length === 0 ? undefined : sources;
}
