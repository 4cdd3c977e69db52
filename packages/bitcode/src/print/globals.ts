import { printName, printString } from '@dxcontainer/ir-text';
import type { Global, GlobalAlias, GlobalVariable } from '../model/value';
import { spaced } from './attributes';
import type { Printers } from './printers';
import { tokenKindOf } from './spelling';

/** A global's comdat, whose name is left out when it is the global's own. */
export function printComdatOf({ name, comdat }: Global): string {
  return comdat === undefined || comdat.name === name ? 'comdat' : `comdat($${printName(comdat.name)})`;
}

/** Prints the line of a global variable or an alias. */
export function printGlobal({ sink, spelling, counter }: Printers, global: GlobalVariable | GlobalAlias): void {
  const { type, initializer, linkage, visibility, storageClass, threadLocal } = global;
  const isExternal = global.kind === 'variable' && initializer === undefined && linkage === '';
  counter?.globals.set(global.name, counter.line);
  sink.write(spelling.value(global), 'global');
  sink.write(' = ');
  const shared = spaced(
    isExternal ? 'external' : linkage,
    visibility,
    storageClass,
    threadLocal,
    global.hasUnnamedAddress ? 'unnamed_addr' : '',
  );
  if (global.kind === 'alias') {
    sink.write(`${shared}alias `, 'keyword');
    if (initializer !== undefined && initializer.kind !== 'expression')
      sink.write(`${spelling.type(initializer.type)} `, 'type');
  } else {
    const space = type.addressSpace === 0 ? '' : `addrspace(${type.addressSpace})`;
    sink.write(
      shared +
        spaced(
          space,
          global.isExternallyInitialized ? 'externally_initialized' : '',
          global.isConstant ? 'constant' : 'global',
        ),
      'keyword',
    );
    sink.write(initializer === undefined ? spelling.type(type.element) : `${spelling.type(type.element)} `, 'type');
  }
  if (initializer !== undefined) sink.write(spelling.value(initializer), tokenKindOf(initializer));
  if (global.section !== undefined) sink.write(`, section ${printString(global.section)}`);
  if (global.comdat !== undefined) sink.write(`, ${printComdatOf(global)}`);
  if (global.alignment !== 0) sink.write(`, align ${global.alignment}`);
  sink.endLine();
}
