import { asString, asTuple } from '@dxcontainer/bitcode';
import { deriveFeatures, isBefore, printVersion, readSubobjects } from '@dxcontainer/dxil';
import { ShaderKind, unlessDamaged } from '@dxcontainer/format';
import { matchesHash } from '../replaced/is-code-replaced';
import type { Guard, Source } from '../source';
import type { PartModule, ShaderView } from '../view';
import { countsOf } from './counts';
import { addEntryPoints, entryFacts, signatureOf } from './entry-points';
import { moduleBindings } from './module-bindings';
import { readModules } from './modules';
import { readTableSource } from './table-source';

function readModuleSource(
  view: ShaderView,
  running: PartModule,
  described: PartModule,
  tables: Source | undefined,
): Source {
  const { dxil, module } = running;
  const entry = dxil.stage === ShaderKind.Library ? undefined : dxil.entryPoints[0];
  // STAT's module has no validator version, and has lost its variables with its code.
  const hasCode = running.part.name !== 'STAT';
  const facts = entry === undefined ? {} : entryFacts(entry, hasCode ? dxil.groupSharedBytes : undefined);
  if (tables?.functions !== undefined) addEntryPoints(tables.functions, dxil);
  const areMarksTrue = described.part.name === 'STAT' && unlessDamaged(() => matchesHash(view, running.part)) === true;
  const code = hasCode ? { analyse: () => view.analysis(running.part), areMarksTrue } : undefined;
  const bindings = moduleBindings(described, code);
  if (tables?.part === 'RDAT' && tables.bindings.length === bindings.length) {
    for (const [index, binding] of bindings.entries()) binding.name ||= tables.bindings[index].name;
  }
  return {
    part: described.part.name,
    format: 'dxil',
    shaderKind: dxil.stage,
    shaderModel: printVersion(dxil.shaderModel).replace(/\.15$/, '.x'),
    facts,
    bindings,
    entryPoint: entry?.name,
    compiler: asString(asTuple(module.namedMetadata.get('llvm.ident')?.[0] ?? null)?.[0] ?? null),
    dxilVersion: printVersion(dxil.dxilVersion),
    validatorVersion: hasCode ? printVersion(dxil.validatorVersion) : undefined,
    statesUsage: !isBefore(dxil.validatorVersion, 1, 5),
    instructionCounts: () => countsOf(described.module),
    functions: tables?.functions,
    subobjects: entry === undefined ? (tables?.subobjects ?? (() => readSubobjects(module))) : undefined,
    features: () => deriveFeatures(dxil),
    signature: entry && ((signature) => signatureOf(dxil, entry, signature)),
    rootSignature: dxil.rootSignature,
  };
}

/** What DXC's parts say: a module where one can be read, and otherwise PSV0 or RDAT. */
export function readDxcSource(view: ShaderView, guard: Guard): Source | undefined {
  const modules = readModules(view, guard);
  // Only RDAT lists a library's functions. PSV0 adds nothing to a module.
  const needsTables = modules === undefined || modules.running.dxil.stage === ShaderKind.Library;
  const tables = needsTables ? readTableSource(view, guard) : undefined;
  return (modules && guard(() => readModuleSource(view, modules.running, modules.described, tables))) ?? tables;
}
