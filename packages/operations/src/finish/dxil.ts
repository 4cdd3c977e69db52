import { dropUnusedGlobals, type IrModule, readModule, writeIr } from '@dxcontainer/bitcode';
import {
  type Analysis,
  analyse,
  type CodeFacts,
  findCodeFacts,
  holdsDebugData,
  listCorrections,
  readEditedDxil,
  readSubobjects,
  stripDebugData,
} from '@dxcontainer/dxil';
import { type RdatSubobject, ShaderKind, unlessDamaged } from '@dxcontainer/format';
import { findPart, holdsModule } from '@dxcontainer/reader';
import { describingParts } from '@dxcontainer/reflect';
import { listChangedParts } from './changed-parts';
import type { Base } from './dxil-base';
import { arrangeParts, type Built, signParts, subobjectsIn, writeModulePart } from './dxil-container';
import { updateReflection } from './reflection';
import type { Finished } from './result';

/** The modules that describe the code, after the same edit as the code itself. */
export type UpdatedModules = Partial<Record<'STAT' | 'ILDB', IrModule>>;

/** What the author of an edit knows of it. */
export interface EditFacts {
  /** Reflection and debug modules that had the same edit, and so are still true. */
  updated?: UpdatedModules;
  /** Says that no operation and no dependency has changed, as when a resource moves. Flags, masks and tables then stay. */
  keepsDataFlow?: boolean;
}

/** A module that was written and read back, with what DXC keeps outside a module once it is in a container. */
export interface Draft {
  ir: IrModule;
  analysis: Analysis;
  subobjects?: RdatSubobject[];
  rootSignature?: Uint8Array;
  notices: Finished['notices'];
}

/** The parts that go with a debug module: its name, its sources, and how it was compiled. */
const debugParts = ['ILDB', 'ILDN', 'SRCI', 'PDBI'];

function analyseIr(ir: IrModule): Analysis {
  const module = readModule(writeIr(ir));
  return analyse(module, readEditedDxil(module));
}

/** Whether some declaration is never called. Only then is it worth looking for all that refers to it. */
function hasUncalledDeclaration({ module, functions }: Analysis): boolean {
  const needed = new Set(functions.keys());
  for (const { calls, callees } of functions.values()) {
    for (const { callee } of calls) needed.add(callee);
    for (const callee of callees) needed.add(callee);
  }
  return needed.size < module.functions.length;
}

/** Writes a module, without unused declarations and without the metadata that belongs in other parts. */
export function draftOf(ir: IrModule): Draft {
  const analysis = analyseIr(ir);
  const dropped = hasUncalledDeclaration(analysis) ? dropUnusedGlobals(ir).map(({ name }) => name) : [];
  const message = `nothing calls these functions, so their declarations were dropped: ${dropped.join(', ')}`;
  const notices: Draft['notices'] =
    dropped.length === 0 ? [] : [{ code: 'declarations-dropped', severity: 'note', message }];
  const { rootSignature } = analysis.dxil;
  const subobjects = ir.namedMetadata.delete('dx.subobjects') ? readSubobjects(analysis.module) : undefined;
  const isChanged = ir.namedMetadata.delete('dx.rootSignature') || subobjects !== undefined || dropped.length > 0;
  return { ir, analysis: isChanged ? analyseIr(ir) : analysis, subobjects, rootSignature, notices };
}

/** What becomes of each of the base's parts that describe its code. They are dropped unless they are set here. */
export function updateDescribingParts(
  base: Base | undefined,
  updated: UpdatedModules,
  analysis: Analysis,
  facts: CodeFacts | undefined,
): Map<string, Uint8Array | undefined> {
  const dropped = describingParts.filter((name) => updated.ILDB === undefined || !debugParts.includes(name));
  const parts = new Map<string, Uint8Array | undefined>(dropped.map((name) => [name, undefined]));
  const reflection = base && findPart(base.view, 'STAT');
  if (updated.STAT === undefined && reflection !== undefined && holdsModule(reflection) && base?.isStale() === false) {
    parts.set(
      'STAT',
      unlessDamaged(() => updateReflection(base, reflection, analysis, facts)),
    );
  }
  for (const [name, ir] of Object.entries(updated))
    if (ir !== undefined) parts.set(name, writeModulePart(analysis.dxil, writeIr(ir)));
  return parts;
}

/**
 * DXC's validator refuses debug data in the code that runs. So such a module becomes the debug module, and the code
 * goes on without, unless the base's own code was like that.
 */
function takeDebugModule(ir: IrModule, base: Base | undefined): Uint8Array | undefined {
  if (!holdsDebugData(ir) || (base && unlessDamaged(() => holdsDebugData(base.view.bitcode(base.code)))))
    return undefined;
  const bitcode = writeIr(ir);
  stripDebugData(ir);
  return bitcode;
}

/** Makes a draft's metadata follow its code, and builds the container around it. It does not check the result. */
export function completeDraft(
  draft: Draft,
  base: Base | undefined,
  { updated = {}, keepsDataFlow }: EditFacts = {},
): Built {
  const baseParts = base?.view.parts ?? [];
  const subobjects =
    draft.subobjects ?? (draft.analysis.dxil.stage === ShaderKind.Library ? subobjectsIn(baseParts) : []);
  const original = base && (() => base.view.analysis(base.code));
  const facts = keepsDataFlow ? undefined : findCodeFacts(draft.analysis, { subobjects, original });
  const corrections = facts === undefined ? [] : listCorrections(draft.analysis.dxil, facts);
  for (const ir of [draft.ir, updated.STAT, updated.ILDB])
    if (ir !== undefined) for (const { apply } of corrections) apply(ir);
  const debug = updated.ILDB === undefined ? takeDebugModule(draft.ir, base) : undefined;
  const analysis = corrections.length === 0 && debug === undefined ? draft.analysis : analyseIr(draft.ir);
  const replaced = updateDescribingParts(base, updated, analysis, facts);
  if (debug !== undefined) replaced.set('ILDB', writeModulePart(analysis.dxil, debug));
  if (draft.rootSignature !== undefined) replaced.set('RTS0', draft.rootSignature);
  const parts = arrangeParts({ analysis, base: baseParts, replaced, subobjects });
  const built = signParts(parts, analysis);
  const partNotices = base === undefined ? [] : listChangedParts(baseParts, parts);
  return {
    ...built,
    notices: [...draft.notices, ...corrections.map(({ notice }) => notice), ...partNotices, ...built.notices],
  };
}
