import { readSubobjects } from '@dxcontainer/dxil';
import { type Part, placed, ShaderKind, type TextSink } from '@dxcontainer/format';
import { findPart, readRuntimeData } from '@dxcontainer/reader';
import type { ShaderView } from '@dxcontainer/reflect';
import { Comments } from '../../comments';
import { printBindings } from './bindings';
import { BufferPrinter } from './buffers';
import { printModuleSignature } from './signatures';
import { printSubobjects } from './subobjects';
import { printViewIdState } from './view-id';

/** Prints the comments that come from metadata. Names and layouts are those of `reflection`, where there is one. */
export function printModuleHeader(sink: TextSink, view: ShaderView, program: Part, reflection?: Part): void {
  if (!view.bitcode(program).namedMetadata.has('dx.version')) return;
  const { module, dxil } = view.module(program);
  if (dxil.stage !== ShaderKind.Library) {
    const out = new Comments(sink, undefined, ';');
    const { input, output, patchOrPrim } = dxil.entryPoints[0].signatures;
    const isMesh = dxil.stage === ShaderKind.Mesh;
    printModuleSignature(out, 'Input', input);
    printModuleSignature(out, isMesh ? 'Vertex Output' : 'Output', output);
    printModuleSignature(out, isMesh ? 'Primitive Output' : 'Patch Constant', patchOrPrim);
  }
  const out = new Comments(sink, reflection, ';');
  const { module: namedModule, dxil: named } = view.module(reflection ?? program);
  placed(named.place, () => new BufferPrinter(out, namedModule, named).print());
  printBindings(out, named.resources);
  if (namedModule.namedMetadata.has('dx.viewIdState')) printViewIdState(out, named);
  const runtimeData = findPart(view, 'RDAT');
  const stored = runtimeData === undefined ? [] : readRuntimeData(runtimeData).subobjects;
  printSubobjects(new Comments(sink, runtimeData, ';'), stored.length > 0 ? stored : readSubobjects(module));
}
