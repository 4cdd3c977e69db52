import type { CodeFile, Language, NamedBinding, Section } from '../language';
import type { HostStruct } from '../layout/model';
import { isReservedInC } from './c-reserved';
import { guarded, printCStruct, standardHeaders } from './c-struct';
import { constantsOf, describeBinding, generatedNotice, indent, lookUpStruct } from './printing';

/** `register` is a keyword, so the first two have the names that Direct3D 12 gives them. */
const constantNames = { register: 'shaderRegister', space: 'registerSpace', count: 'count', stride: 'stride' };

const inNamespace = (name: string, blocks: string[]): string =>
  `namespace ${name} {\n\n${blocks.map((block) => `${block}\n`).join('')}} // namespace ${name}\n`;

function printBinding(binding: NamedBinding): string {
  const constants = constantsOf(binding).map(([field, value]) => `${constantNames[field]} = ${value}u`);
  return `namespace ${binding.identifier} { constexpr uint32_t ${constants.join(', ')}; } // ${describeBinding(binding)}\n`;
}

function printSection(section: Section, file: CodeFile): string[] {
  const nameStruct = (struct: HostStruct): string => {
    const { identifier, isShared } = lookUpStruct(struct, section, file);
    // Either way the type is found even where a member has the same name.
    return isShared ? `::${file.namespace}::${identifier}` : `struct ${identifier}`;
  };
  const aliases = Array.from(section.aliases, ([struct, name]) => `using ${name} = ${nameStruct(struct)};\n`).join('');
  const structs = Array.from(section.structs, ([struct, name]) =>
    printCStruct(struct, name, nameStruct, (members) => `struct ${name} {\n${members}};\n`),
  );
  const bindings = indent(section.bindings.map(printBinding).join(''));
  const blocks = [aliases, ...structs, bindings && `namespace ${section.bindingsIdentifier} {\n${bindings}}\n`];
  const filled = blocks.filter((block) => block !== '');
  return section.identifier === undefined ? filled : [inNamespace(section.identifier, filled)];
}

/** A header for C++11, with a namespace for each shader. */
export const cpp: Language = {
  title: 'C++',
  extension: '.hpp',
  hasLayouts: true,
  nests: true,
  hasModules: false,
  namespace: 'shaders',
  bindingsName: 'bindings',
  isReserved: isReservedInC,
  print(file) {
    const blocks = [file.shared, ...file.shaders].flatMap((section) => printSection(section, file));
    return `// ${generatedNotice} For C++11.\n${guarded(`${standardHeaders}\n${inNamespace(file.namespace, blocks)}\n`)}`;
  },
};
