import type { Module } from '@dxcontainer/bitcode';
import type { Report } from '../report';
import { atNode } from '../violation';
import { quoted, spell } from '../words';

const isExternal = (linkage: string): boolean => ['', 'external', 'extern_weak'].includes(linkage);

/** Checks what LLVM demands of variables and of functions' declarations. */
export function checkGlobalDefinitions(module: Module, report: Report): void {
  const undefinedMessage = (name: string, linkage: string): string =>
    `${quoted(name)} has ${linkage} linkage but no definition. Define it, or make it external.`;
  for (const { name, linkage, initializer, type } of module.variables) {
    if (initializer === undefined) {
      if (!isExternal(linkage)) report.add('missing-definition', undefinedMessage(name, linkage), { variable: name });
    } else if (initializer.type !== type.element) {
      const message = `${quoted(name)} holds ${spell(type.element)}, but starts as ${spell(initializer.type)}.`;
      report.add('type-mismatch', message, { variable: name });
    }
  }
  for (const node of module.namedMetadata.get('llvm.ident') ?? []) {
    if (node.operands.length === 1 && typeof node.operands[0] === 'string') continue;
    report.add('bad-metadata', 'Each node of !llvm.ident must hold one string, the name of a compiler.', atNode(node));
  }
  for (const { name, linkage, bodyOffset } of module.functions) {
    if (bodyOffset !== undefined || isExternal(linkage)) continue;
    report.add('missing-definition', undefinedMessage(name, linkage), { function: name });
  }
}
