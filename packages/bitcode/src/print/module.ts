import { DxError, expectObject, type TextSink } from '@dxcontainer/format';
import { printMetadataName, printName, printString } from '@dxcontainer/ir-text';
import type { ModuleLines } from '../model/lines';
import type { Module } from '../model/module';
import type { GlobalFunction } from '../model/value';
import { readBody } from '../read/body';
import { type Annotator, printFunction } from './function';
import { printGlobal } from './globals';
import { LineCounter } from './line-counter';
import { Printers } from './printers';
import { Survey } from './survey';

/** What to print of a module. */
export interface PrintOptions {
  annotator?: Annotator;
  /** Prints these functions alone, numbered as in the whole module. */
  functions?: readonly GlobalFunction[];
}

/** Prints a group of items after an empty line, if there are any. */
function printSection<T>(sink: TextSink, items: readonly T[], print: (item: T) => void): void {
  if (items.length > 0) sink.endLine();
  for (const item of items) print(item);
}

function printStart(printers: Printers, module: Module): void {
  const { sink, spelling, survey } = printers;
  for (const [name, text] of [
    ['datalayout', module.dataLayout],
    ['triple', module.triple],
  ]) {
    if (text === '') continue;
    sink.write(`target ${name}`, 'keyword');
    sink.write(' = ');
    sink.write(printString(text), 'string');
    sink.endLine();
  }
  const structs = [
    ...survey.structs.filter(({ name }) => name === ''),
    ...survey.structs.filter(({ name }) => name !== ''),
  ];
  printSection(sink, structs, (struct) => {
    sink.write(spelling.type(struct), 'type');
    sink.write(' = ');
    sink.write('type ', 'keyword');
    sink.write(spelling.members(struct), 'type');
    sink.endLine();
  });
  for (const { name, selection } of new Set(
    [...module.functions, ...module.variables].flatMap(({ comdat }) => comdat ?? []),
  )) {
    sink.endLine();
    sink.write(`$${printName(name)}`, 'global');
    sink.write(` = comdat ${selection}`);
    sink.endLine();
  }
  for (const globals of [module.variables, module.aliases])
    printSection<(typeof globals)[number]>(sink, globals, (global) => printGlobal(printers, global));
}

function printEnd({ sink, survey, metadata, counter }: Printers, module: Module): void {
  printSection(sink, [...survey.attributeGroups], ([text, number]) => {
    sink.write('attributes ', 'keyword');
    sink.write(`#${number}`, 'metadata');
    sink.write(` = { ${text} }`);
    sink.endLine();
  });
  printSection(sink, [...module.namedMetadata], ([name, nodes]) => {
    sink.write(printMetadataName(name), 'metadata');
    sink.write(' = ');
    metadata.tuple(nodes);
    sink.endLine();
  });
  printSection(sink, [...survey.nodeNumbers.keys()], (node) => {
    counter?.nodes.set(node.id, counter.line);
    metadata.operand(node);
    sink.write(' = ');
    metadata.definition(node);
    sink.endLine();
  });
}

/**
 * Prints a module in the syntax of LLVM 3.7. The line of each instruction gives the bytes that it shows.
 *
 * @example
 * const text = new TextBuffer();
 * printModule(readModule(bitcode), text);
 * console.log(text.toString());
 *
 * @throws `DxError` as `readBody` does.
 */
export function printModule(module: Module, sink: TextSink, { annotator, functions }: PrintOptions = {}): void {
  expectObject(module, 'module');
  if (module.source === undefined) throw new DxError('bad-argument', 'printModule takes what readModule gives');
  // The types at the top are in the order in which the bodies use them.
  const bodies = module.functions.map((target) => readBody(module, target));
  const printers = new Printers(
    module,
    new Survey(module, bodies),
    sink,
    sink instanceof LineCounter ? sink : undefined,
  );
  const chosen = functions && new Set(functions);
  if (chosen === undefined) printStart(printers, module);
  let isFirstLine = chosen !== undefined;
  for (const [index, target] of module.functions.entries()) {
    if (chosen?.has(target) === false) continue;
    if (!isFirstLine) sink.endLine();
    isFirstLine = false;
    printFunction(printers, target, bodies[index], annotator);
  }
  if (chosen === undefined) printEnd(printers, module);
}

/** The lines of the text that `printModule` prints, if that text starts at `firstLine`. It makes no text. */
export function listingLines(module: Module, firstLine = 1): ModuleLines {
  const counter = new LineCounter(firstLine);
  printModule(module, counter);
  return counter;
}
