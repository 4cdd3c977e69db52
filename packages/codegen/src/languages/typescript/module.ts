import type { CodeFile, Language, Section } from '../../language';
import type { HostStruct } from '../../layout/model';
import { wordSet } from '../../scope';
import { generatedNotice, lookUpStruct } from '../printing';
import { printStruct } from './struct';

const eachFunction = `function each<T>(items: ArrayLike<T>, count: number, write: (item: T, index: number) => void): void {
  if (items.length !== count) throw new RangeError(\`expected \${count} items, not \${items.length}\`);
  for (let index = 0; index < count; index++) write(items[index] as T, index);
}
`;

/** Words that cannot name both a type and a constant. A member may have any name. */
const keywords = `any arguments as asserts await bigint boolean break case catch class const continue debugger default delete do
  else enum eval export exports extends false finally for function globalThis if implements import in infer instanceof
  interface intrinsic keyof let module never new null number object package private protected public readonly require
  return static string super switch symbol this throw true try typeof undefined unique unknown var void while with yield`;

/** What the generated code itself refers to. Its loops also count with `i`, `i0`, `i1` and so on. */
const usedNames = 'Array ArrayLike BigInt DataView Math Number Object RangeError Record at each item value view';

const isListed = /* @__PURE__ */ wordSet(`${keywords} ${usedNames}`);

function printBindings({ bindings, bindingsIdentifier }: Section): string {
  const lines = bindings.map((binding) => {
    const { identifier, register, space, count, stride } = binding;
    const fields = `register: ${register}, space: ${space}, count: ${count}${stride === undefined ? '' : `, stride: ${stride}`}`;
    return `  ${identifier}: { class: '${binding.class}', ${fields} },\n`;
  });
  const comment = '/** A count of 0 is an unbounded array. */';
  return `${comment}\nexport const ${bindingsIdentifier} = {\n${lines.join('')}} as const;\n`;
}

function printSection(section: Section, file: CodeFile): string[] {
  const nameStruct = (struct: HostStruct): string => lookUpStruct(struct, section, file).identifier;
  return [
    ...Array.from(
      section.aliases,
      ([struct, name]) =>
        `export type ${name} = ${nameStruct(struct)};\nexport const ${name} = ${nameStruct(struct)};\n`,
    ),
    ...Array.from(section.structs, ([struct, name]) => printStruct(struct, name, nameStruct)),
    ...(section.bindings.length > 0 || (section !== file.shared && section.structs.size === 0)
      ? [printBindings(section)]
      : []),
  ];
}

/** A TypeScript module that depends on nothing. */
export const typescript: Language = {
  title: 'TypeScript',
  extension: '.ts',
  hasLayouts: false,
  nests: false,
  hasModules: true,
  bindingsName: 'bindings',
  isReserved: (identifier) => isListed(identifier) || /^i\d*$/.test(identifier),
  print(file) {
    const blocks = [file.shared, ...file.shaders].flatMap((section) => printSection(section, file));
    const helpers = blocks.some((text) => text.includes(' each(')) ? [eachFunction] : [];
    return [`// ${generatedNotice}\n`, ...helpers, ...blocks].join('\n');
  },
};
