import { type GlobalFunction, type Module, newIrModule, printModule } from '@dxcontainer/bitcode';
import { isBefore, subobjectNodes } from '@dxcontainer/dxil';
import { DxError, type Part, type TextSink, unlessDamaged } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { findPart, holdsModule, readRuntimeData } from '@dxcontainer/reader';
import { isCodeReplaced, type ShaderView } from '@dxcontainer/reflect';
import type { DisassembleOptions } from '../options';
import { DxcAnnotator } from './annotate';
import { printContainerHeader } from './header/container';
import { printModuleHeader } from './header/module';

/** The name in the source. A library's functions are mangled as `\x01?name@namespace@@...`. */
function plainName({ name }: GlobalFunction): string {
  return name.startsWith('\x01?') ? name.slice(2).split('@@', 1)[0].split('@').reverse().join('::') : name;
}

/** The function of that name, or each overload of it. */
function findFunctions(module: Module, name: string): GlobalFunction[] {
  const mangled = name.replace(/^(?:\\01)?\?/, '\x01?');
  const found = module.functions.filter((candidate) => candidate.name === mangled || plainName(candidate) === name);
  if (found.length > 0) return found;
  const defined = [...new Set(module.functions.filter(({ bodyOffset }) => bodyOffset !== undefined).map(plainName))];
  const hint =
    defined.length > 12 ? `did you mean "${nearest(name, defined)}"?` : `it defines ${defined.join(', ') || 'none'}`;
  throw new DxError('no-function', `the module has no function "${name}"; ${hint}`, module.source.origin);
}

/** DXC moves a library's subobjects from its module to RDAT. This puts them back, so that the listing holds them. */
function withSubobjects(module: Module, runtimeData: Part | undefined): Module {
  const subobjects = runtimeData === undefined ? [] : readRuntimeData(runtimeData).subobjects;
  if (subobjects.length === 0) return module;
  const nodes = subobjectNodes(newIrModule(module.typeTable), subobjects);
  return { ...module, namedMetadata: new Map(module.namedMetadata).set('dx.subobjects', nodes) };
}

/** Reflection adds only the names and layouts of resources to a listing, and before validator 1.1 the ViewID state. */
function needsReflection(view: ShaderView, program: Part): boolean {
  const dxil = unlessDamaged(() => view.module(program).dxil);
  return dxil === undefined || dxil.resources.length > 0 || isBefore(dxil.validatorVersion, 1, 1);
}

/** Prints the listing of `dxc -dumpbin`. `program` is the part that was asked for, or else the one that runs. */
export function printDxilListing(view: ShaderView, program: Part, sink: TextSink, options: DisassembleOptions): void {
  const debug = findPart(view, 'ILDB');
  const statistics =
    options.function === undefined && needsReflection(view, program) ? findPart(view, 'STAT') : undefined;
  const isStale = (debug ?? statistics) !== undefined && program.name === 'DXIL' && isCodeReplaced(view);
  if (isStale) {
    const message = 'the code was replaced after compiling, so the debug and reflection parts are left out';
    options.onNotice?.({ code: 'code-replaced', severity: 'note', message });
  }
  const part = options.part !== undefined || options.exact || isStale ? program : (debug ?? program);
  const module = view.bitcode(part);
  const annotator = new DxcAnnotator(module.functions);
  if (options.function !== undefined) {
    printModule(module, sink, { annotator, functions: findFunctions(module, options.function) });
    return;
  }
  printContainerHeader(sink, view);
  const reflection = statistics !== undefined && !isStale && holdsModule(statistics) ? statistics : undefined;
  printModuleHeader(sink, view, part, reflection);
  printModule(options.exact ? withSubobjects(module, findPart(view, 'RDAT')) : module, sink, { annotator });
  // DXC ends its listing with an empty line.
  sink.endLine();
}
