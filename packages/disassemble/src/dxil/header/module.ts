import type { Module } from '@dxcontainer/bitcode';
import { readDxil, readPartModule, readSubobjects } from '@dxcontainer/dxil';
import { type Part, placed, ShaderKind, type TextSink } from '@dxcontainer/format';
import { readRuntimeData } from '@dxcontainer/reader';
import { Comments } from '../../comments';
import { printBindings } from './bindings';
import { BufferPrinter } from './buffers';
import { printModuleSignature } from './signatures';
import { printSubobjects } from './subobjects';
import { printViewIdState } from './view-id';

/** Prints the comments that come from metadata. Names and layouts are those of `reflection`, where there is one. */
export function printModuleHeader(sink: TextSink, module: Module, reflection?: Part, runtimeData?: Part): void {
  if (!module.namedMetadata.has('dx.version')) return;
  const dxil = readDxil(module);
  if (dxil.stage !== ShaderKind.Library) {
    const out = new Comments(sink, undefined, ';');
    const { input, output, patchOrPrim } = dxil.entryPoints[0].signatures;
    const isMesh = dxil.stage === ShaderKind.Mesh;
    printModuleSignature(out, 'Input', input);
    printModuleSignature(out, isMesh ? 'Vertex Output' : 'Output', output);
    printModuleSignature(out, isMesh ? 'Primitive Output' : 'Patch Constant', patchOrPrim);
  }
  const out = new Comments(sink, reflection, ';');
  const namedModule = reflection === undefined ? module : readPartModule(reflection);
  const named = reflection === undefined ? dxil : readDxil(namedModule);
  placed(named.place, () => new BufferPrinter(out, namedModule, named).print());
  printBindings(out, named.resources);
  if (namedModule.namedMetadata.has('dx.viewIdState')) printViewIdState(out, named);
  const stored = runtimeData === undefined ? [] : readRuntimeData(runtimeData).subobjects;
  printSubobjects(new Comments(sink, runtimeData, ';'), stored.length > 0 ? stored : readSubobjects(module));
}
