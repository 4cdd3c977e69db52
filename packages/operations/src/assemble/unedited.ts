import { type Module, printModule } from '@dxcontainer/bitcode';
import { holdsDebugData } from '@dxcontainer/dxil';
import { type RdatSubobject, TextBuffer, unlessDamaged } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { findPart } from '@dxcontainer/reader';
import { writeRuntimeData } from '@dxcontainer/writer';
import type { Draft } from '../finish/dxil';
import type { Base } from '../finish/dxil-base';
import { subobjectsIn } from '../finish/dxil-container';

function listingOf(module: Module): Uint8Array {
  const text = new TextBuffer();
  printModule(module, text);
  return text.toBytes();
}

const bytesOf = (subobjects: RdatSubobject[]): Uint8Array =>
  writeRuntimeData({ resources: [], functions: [], subobjects });

/** Whether a listing says just what the base's own says, be it that of the code or of the debug module. */
export function isUnedited(
  { analysis: { module }, subobjects, rootSignature }: Draft,
  { view, code, isStale }: Base,
): boolean {
  if (rootSignature !== undefined && !equalBytes(rootSignature, findPart(view, 'RTS0')?.data ?? new Uint8Array()))
    return false;
  if (
    subobjects !== undefined &&
    !unlessDamaged(() => equalBytes(bytesOf(subobjects), bytesOf(subobjectsIn(view.parts))))
  )
    return false;
  const debug = holdsDebugData(module) && !isStale() ? findPart(view, 'ILDB') : undefined;
  const isSame = (stored: Module): boolean =>
    equalBytes(stored.source.bytes, module.source.bytes) || equalBytes(listingOf(stored), listingOf(module));
  // A base whose code is damaged can still give its other parts.
  return unlessDamaged(() => isSame(view.bitcode(debug ?? code))) ?? false;
}
