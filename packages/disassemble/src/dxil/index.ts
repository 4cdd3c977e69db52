import { type GlobalFunction, type Module, printModule, readModule } from '@dxcontainer/bitcode';
import { readPartModule } from '@dxcontainer/dxil';
import { DxError, type Part, type TextSink } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { isShaderHashStale } from '@dxcontainer/hash';
import { type Container, findPart, holdsModule, identify, readProgram, readShaderHash } from '@dxcontainer/reader';
import type { DisassembleOptions } from '../options';
import { DxcAnnotator } from './annotate';
import { printContainerHeader } from './header/container';
import { printModuleHeader } from './header/module';

/** The name in the source. A library's functions are mangled as `\x01?name@@...`, with any namespaces after the name. */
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

/** Whether the DXIL part has been replaced since the build, which leaves ILDB and STAT describing other code. */
function isReplaced(container: Pick<Container, 'parts'>): boolean {
  const [hash, program] = [findPart(container, 'HASH'), findPart(container, 'DXIL')];
  return (
    hash !== undefined && program !== undefined && isShaderHashStale(readShaderHash(hash), readProgram(program).bitcode)
  );
}

/** Prints the listing of `dxc -dumpbin`. `program` is the part that was asked for, or else the one that runs. */
export function printDxilListing(
  container: Pick<Container, 'parts'>,
  program: Part,
  sink: TextSink,
  options: DisassembleOptions,
): void {
  const [debug, statistics] = [findPart(container, 'ILDB'), findPart(container, 'STAT')];
  const isStale = (debug ?? statistics) !== undefined && program.name === 'DXIL' && isReplaced(container);
  if (isStale)
    options.onNotice?.(
      'the DXIL part no longer matches the shader hash, so the debug and reflection parts are left out',
    );
  const part = options.part === undefined && !isStale ? (debug ?? program) : program;
  const module =
    identify(part.data) === 'bitcode' ? readModule(part.data, { offset: part.offset }) : readPartModule(part);
  const annotator = new DxcAnnotator(module.functions);
  if (options.function !== undefined) {
    printModule(module, sink, { annotator, functions: findFunctions(module, options.function) });
    return;
  }
  printContainerHeader(sink, container);
  const reflection = statistics !== undefined && !isStale && holdsModule(statistics) ? statistics : undefined;
  printModuleHeader(sink, module, reflection, findPart(container, 'RDAT'));
  printModule(module, sink, { annotator });
  // DXC ends its listing with an empty line.
  sink.endLine();
}
