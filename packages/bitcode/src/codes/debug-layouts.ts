/** How a field of a debug node is stored and printed. */
export type DebugFieldForm =
  | 'reference'
  | 'string'
  | 'unsigned'
  | 'signed'
  | 'rotated'
  | 'boolean'
  | 'tag'
  | 'encoding'
  | 'language'
  | 'virtuality'
  | 'flags';

/** A field of a debug node. */
export interface DebugField {
  name: string;
  form: DebugFieldForm;
  /** Its index in the node's record. */
  position: number;
  /** Its index among the node's operands, if it is a reference or a string. */
  operand: number | undefined;
  /** Whether it is printed even when it is zero, null or empty. */
  isRequired: boolean;
}

/** A kind of debug node. */
export interface DebugLayout {
  /** The code of its record. */
  code: number;
  name: string;
  /** In the order of printing. */
  fields: DebugField[];
  /** The record's indexes of the operands, in their order, which decides how nodes are numbered. */
  operandPositions: number[];
}

type FieldRow = [position: number, form: DebugFieldForm, isRequired?: 'required'];

function layout(code: number, name: string, operandOrder: string[], rows: Record<string, FieldRow>): DebugLayout {
  const fields = Object.entries(rows).map(([field, [position, form, required]]) => ({
    name: field,
    form,
    position,
    operand: operandOrder.includes(field) ? operandOrder.indexOf(field) : undefined,
    isRequired: required !== undefined || form === 'boolean',
  }));
  return { code, name, fields, operandPositions: operandOrder.map((field) => rows[field][0]) };
}

/** The record codes of the debug nodes that need special care. */
export const DebugCode = { Location: 7, Expression: 29 } as const;

const typeFields = (baseType: FieldRow): Record<string, FieldRow> => ({
  tag: [1, 'tag', 'required'],
  name: [2, 'string'],
  scope: [5, 'reference'],
  file: [3, 'reference'],
  line: [4, 'unsigned'],
  baseType,
  size: [7, 'unsigned'],
  align: [8, 'unsigned'],
  offset: [9, 'unsigned'],
  flags: [10, 'flags'],
});

const definitionFields = (): Record<string, FieldRow> => ({
  linkageName: [3, 'string'],
  scope: [1, 'reference', 'required'],
  file: [4, 'reference'],
  line: [5, 'unsigned'],
  type: [6, 'reference'],
  isLocal: [7, 'boolean'],
  isDefinition: [8, 'boolean'],
});

const describeLayouts = (): DebugLayout[] => [
  layout(DebugCode.Location, 'DILocation', ['scope', 'inlinedAt'], {
    line: [1, 'unsigned', 'required'],
    column: [2, 'unsigned'],
    scope: [3, 'reference', 'required'],
    inlinedAt: [4, 'reference'],
  }),
  layout(13, 'DISubrange', [], { count: [1, 'signed', 'required'], lowerBound: [2, 'rotated'] }),
  layout(14, 'DIEnumerator', ['name'], { name: [2, 'string', 'required'], value: [1, 'rotated', 'required'] }),
  layout(15, 'DIBasicType', ['name'], {
    tag: [1, 'tag'],
    name: [2, 'string'],
    size: [3, 'unsigned'],
    align: [4, 'unsigned'],
    encoding: [5, 'encoding'],
  }),
  layout(16, 'DIFile', ['filename', 'directory'], {
    filename: [1, 'string', 'required'],
    directory: [2, 'string', 'required'],
  }),
  layout(17, 'DIDerivedType', ['file', 'scope', 'name', 'baseType', 'extraData'], {
    ...typeFields([6, 'reference', 'required']),
    extraData: [11, 'reference'],
  }),
  layout(
    18,
    'DICompositeType',
    ['file', 'scope', 'name', 'baseType', 'elements', 'vtableHolder', 'templateParams', 'identifier'],
    {
      ...typeFields([6, 'reference']),
      elements: [11, 'reference'],
      runtimeLang: [12, 'language'],
      vtableHolder: [13, 'reference'],
      templateParams: [14, 'reference'],
      identifier: [15, 'string'],
    },
  ),
  layout(19, 'DISubroutineType', ['types'], { flags: [1, 'flags'], types: [2, 'reference', 'required'] }),
  layout(
    20,
    'DICompileUnit',
    ['file', 'producer', 'flags', 'splitDebugFilename', 'enums', 'retainedTypes', 'subprograms', 'globals', 'imports'],
    {
      language: [1, 'language', 'required'],
      file: [2, 'reference', 'required'],
      producer: [3, 'string'],
      isOptimized: [4, 'boolean'],
      flags: [5, 'string'],
      runtimeVersion: [6, 'unsigned', 'required'],
      splitDebugFilename: [7, 'string'],
      emissionKind: [8, 'unsigned', 'required'],
      enums: [9, 'reference'],
      retainedTypes: [10, 'reference'],
      subprograms: [11, 'reference'],
      globals: [12, 'reference'],
      imports: [13, 'reference'],
      dwoId: [14, 'unsigned'],
    },
  ),
  layout(
    21,
    'DISubprogram',
    [
      'file',
      'scope',
      'name',
      'linkageName',
      'type',
      'containingType',
      'function',
      'templateParams',
      'declaration',
      'variables',
    ],
    {
      name: [2, 'string'],
      ...definitionFields(),
      scopeLine: [9, 'unsigned'],
      containingType: [10, 'reference'],
      virtuality: [11, 'virtuality'],
      virtualIndex: [12, 'unsigned'],
      flags: [13, 'flags'],
      isOptimized: [14, 'boolean'],
      function: [15, 'reference'],
      templateParams: [16, 'reference'],
      declaration: [17, 'reference'],
      variables: [18, 'reference'],
    },
  ),
  layout(22, 'DILexicalBlock', ['file', 'scope'], {
    scope: [1, 'reference', 'required'],
    file: [2, 'reference'],
    line: [3, 'unsigned'],
    column: [4, 'unsigned'],
  }),
  layout(23, 'DILexicalBlockFile', ['file', 'scope'], {
    scope: [1, 'reference', 'required'],
    file: [2, 'reference'],
    discriminator: [3, 'unsigned', 'required'],
  }),
  layout(24, 'DINamespace', ['file', 'scope', 'name'], {
    name: [3, 'string'],
    scope: [1, 'reference', 'required'],
    file: [2, 'reference'],
    line: [4, 'unsigned'],
  }),
  layout(25, 'DITemplateTypeParameter', ['name', 'type'], { name: [1, 'string'], type: [2, 'reference', 'required'] }),
  layout(26, 'DITemplateValueParameter', ['name', 'type', 'value'], {
    tag: [1, 'tag'],
    name: [2, 'string'],
    type: [3, 'reference'],
    value: [4, 'reference', 'required'],
  }),
  layout(27, 'DIGlobalVariable', ['scope', 'name', 'file', 'type', 'linkageName', 'variable', 'declaration'], {
    name: [2, 'string'],
    ...definitionFields(),
    variable: [9, 'reference'],
    declaration: [10, 'reference'],
  }),
  layout(28, 'DILocalVariable', ['scope', 'name', 'file', 'type'], {
    tag: [1, 'tag', 'required'],
    name: [3, 'string'],
    arg: [7, 'unsigned'],
    scope: [2, 'reference', 'required'],
    file: [4, 'reference'],
    line: [5, 'unsigned'],
    type: [6, 'reference'],
    flags: [8, 'flags'],
  }),
  // An expression is a list of numbers, with no names.
  layout(DebugCode.Expression, 'DIExpression', [], {}),
  layout(31, 'DIImportedEntity', ['scope', 'entity', 'name'], {
    tag: [1, 'tag', 'required'],
    name: [5, 'string'],
    scope: [2, 'reference', 'required'],
    entity: [3, 'reference'],
    line: [4, 'unsigned'],
  }),
];

let layouts: Map<number | string, DebugLayout> | undefined;

/** The layout of the debug node that has this record code, or this name. */
export function debugLayout(codeOrName: number | string): DebugLayout | undefined {
  layouts ??= new Map(
    describeLayouts().flatMap((known) => [known.code, known.name].map((key) => [key, known] as const)),
  );
  return layouts.get(codeOrName);
}
