/** Names from the DWARF standard, by number. HLSL makes only some of them; any other prints as its number. */
type Names = Readonly<Record<number, string | undefined>>;

const tagNames: Names = {
  1: 'array_type',
  2: 'class_type',
  4: 'enumeration_type',
  5: 'formal_parameter',
  8: 'imported_declaration',
  13: 'member',
  15: 'pointer_type',
  16: 'reference_type',
  19: 'structure_type',
  21: 'subroutine_type',
  22: 'typedef',
  23: 'union_type',
  28: 'inheritance',
  31: 'ptr_to_member_type',
  36: 'base_type',
  38: 'const_type',
  42: 'friend',
  47: 'template_type_parameter',
  48: 'template_value_parameter',
  52: 'variable',
  53: 'volatile_type',
  55: 'restrict_type',
  58: 'imported_module',
  59: 'unspecified_type',
  66: 'rvalue_reference_type',
  256: 'auto_variable',
  257: 'arg_variable',
  16646: 'GNU_template_template_param',
  16647: 'GNU_template_parameter_pack',
};

const encodingNames: Names = {
  1: 'address',
  2: 'boolean',
  3: 'complex_float',
  4: 'float',
  5: 'signed',
  6: 'signed_char',
  7: 'unsigned',
  8: 'unsigned_char',
  16: 'UTF',
};

const languageNames: Names = { 1: 'C89', 2: 'C', 4: 'C_plus_plus', 12: 'C99' };

const virtualityNames: Names = { 1: 'virtual', 2: 'pure_virtual' };

/** Each operation of an expression, with its count of arguments. */
export const expressionOperations: Readonly<Record<number, readonly [string, number] | undefined>> = {
  6: ['DW_OP_deref', 0],
  34: ['DW_OP_plus', 1],
  157: ['DW_OP_bit_piece', 2],
};

/** By the value of the two lowest bits of a node's flags. */
export const accessNames = ['', 'Private', 'Protected', 'Public'];

/** The other bits, from the third. */
export const flagNames = [
  'FwdDecl',
  'AppleBlock',
  'BlockByrefStruct',
  'Virtual',
  'Artificial',
  'Explicit',
  'Prototyped',
  'ObjcClassComplete',
  'ObjectPointer',
  'Vector',
  'StaticMember',
  'LValueReference',
  'RValueReference',
];

/** For each form of field that is printed by name: the start of its names, and the rest of each. */
export const namedForms = {
  tag: ['DW_TAG_', tagNames],
  encoding: ['DW_ATE_', encodingNames],
  language: ['DW_LANG_', languageNames],
  virtuality: ['DW_VIRTUALITY_', virtualityNames],
} as const;

/** By the kind of node, the tag that goes without saying. */
export const usualTags: Readonly<Record<string, number | undefined>> = {
  DIBasicType: 36,
  DITemplateValueParameter: 48,
};
