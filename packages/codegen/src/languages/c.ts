import type { CodeFile, Language, NamedBinding, Section } from '../language';
import type { HostStruct } from '../layout/model';
import { isReservedInC } from './c-reserved';
import { guarded, printCStruct, standardHeaders } from './c-struct';
import { constantsOf, describeBinding, generatedNotice, lookUpStruct } from './printing';

/** `mayClash` adds a check, since C takes a second definition of a macro with no more than a warning. */
function printBinding(binding: NamedBinding, mayClash: boolean): string {
  const macros = constantsOf(binding).map(([field, value]) => [`${binding.identifier}_${field.toUpperCase()}`, value]);
  const differs = macros.map(([name, value]) => `${name} != ${value}u`).join(' || ');
  const check = `#if defined(${binding.identifier}_COUNT) && (${differs})
#error "another header gives ${binding.identifier} other values: generate the two together, or with prefixes"
#endif\n`;
  const definitions = macros.map(([name, value]) => `#define ${name} ${value}u\n`).join('');
  return `/* ${describeBinding(binding)} */\n${mayClash ? check : ''}${definitions}`;
}

function printSection(section: Section, file: CodeFile): string[] {
  // As C++, this header would fail on a member that is named like its type, unless `struct` stands before that type.
  const nameStruct = (struct: HostStruct): string => `struct ${lookUpStruct(struct, section, file).identifier}`;
  const structs = Array.from(section.structs, ([struct, name]) =>
    guarded(printCStruct(struct, name, nameStruct, (members) => `typedef struct ${name} {\n${members}} ${name};\n`)),
  );
  const aliases = Array.from(section.aliases, ([struct, name]) => `typedef ${nameStruct(struct)} ${name};\n`);
  const bindings = section.bindings.map((binding) => printBinding(binding, section.identifier === undefined));
  const heading = section.identifier === undefined ? '' : `/* The shader ${section.identifier} */\n`;
  return [heading + aliases.join(''), ...structs, ...bindings].filter((text) => text !== '');
}

/** A header that compiles as C11 and as C++11. */
export const c: Language = {
  title: 'C',
  extension: '.h',
  hasLayouts: true,
  nests: false,
  hasModules: false,
  bindingsName: 'bindings',
  isReserved: isReservedInC,
  globalBindingName: (start, name) => `${start}_binding_${name}`.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase(),
  print(file) {
    const opening = `/* ${generatedNotice} For C11 and C++11. */\n#include <assert.h>\n${standardHeaders}`;
    return [opening, ...[file.shared, ...file.shaders].flatMap((section) => printSection(section, file))].join('\n');
  },
};
