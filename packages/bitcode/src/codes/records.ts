/** The kinds of block in a module. */
export const Block = {
  Info: 0,
  Module: 8,
  AttributeLists: 9,
  AttributeGroups: 10,
  Constants: 11,
  Function: 12,
  Identification: 13,
  Symbols: 14,
  Metadata: 15,
  Attachments: 16,
  Types: 17,
  UseLists: 18,
} as const;

/** The records of a module's own block. */
export const ModuleCode = {
  Version: 1,
  Triple: 2,
  DataLayout: 3,
  Assembly: 4,
  Section: 5,
  Variable: 7,
  Function: 8,
  Alias: 9,
  Comdat: 12,
} as const;

/** The records of the block of types. */
export const TypeCode = {
  Count: 1,
  Void: 2,
  Float: 3,
  Double: 4,
  Label: 5,
  Opaque: 6,
  Integer: 7,
  Pointer: 8,
  Half: 10,
  Array: 11,
  Vector: 12,
  Metadata: 16,
  LiteralStruct: 18,
  StructName: 19,
  NamedStruct: 20,
  Function: 21,
} as const;

/** The records of the types that a keyword names. */
export const simpleTypeCodes = {
  void: TypeCode.Void,
  half: TypeCode.Half,
  float: TypeCode.Float,
  double: TypeCode.Double,
  label: TypeCode.Label,
  metadata: TypeCode.Metadata,
} as const;

/** The records of a block of constants. */
export const ConstantCode = {
  SetType: 1,
  Zero: 2,
  Undef: 3,
  Integer: 4,
  WideInteger: 5,
  Float: 6,
  Aggregate: 7,
  String: 8,
  TerminatedString: 9,
  Binary: 10,
  Cast: 11,
  ElementPointer: 12,
  Select: 13,
  ExtractElement: 14,
  InsertElement: 15,
  Shuffle: 16,
  Compare: 17,
  ResizingShuffle: 19,
  InBoundsElementPointer: 20,
  Data: 22,
} as const;

/** The records of a block of metadata. `debugLayout` has those of debug nodes. */
export const MetadataCode = {
  String: 1,
  Value: 2,
  Tuple: 3,
  Name: 4,
  DistinctTuple: 5,
  Kind: 6,
  NamedList: 10,
} as const;

/** The records of a function's block that are no instruction. */
export const BodyCode = { BlockCount: 1, SameLocation: 33, Location: 35 } as const;

/** The records of instructions. */
export const InstructionCode = {
  Binary: 2,
  Cast: 3,
  ExtractElement: 6,
  InsertElement: 7,
  Shuffle: 8,
  Return: 10,
  Branch: 11,
  Switch: 12,
  Unreachable: 15,
  Phi: 16,
  Alloca: 19,
  Load: 20,
  ExtractValue: 26,
  InsertValue: 27,
  Compare: 28,
  Select: 29,
  Call: 34,
  Fence: 36,
  AtomicUpdate: 38,
  AtomicLoad: 41,
  ElementPointer: 43,
  Store: 44,
  AtomicStore: 45,
  CompareExchange: 46,
} as const;

/** What a record is about, in a block of names or of orders of uses. */
export const SubjectCode = { Value: 1, Block: 2 } as const;

/** The one kind of record in each of the remaining blocks. */
export const SingleCode = { DescribedBlock: 1, AttributeList: 2, AttributeGroup: 3, Attachment: 11 } as const;

/** The bits of a call's second field, beside its calling convention. */
export const CallFlag = { Tail: 1, MustTail: 1 << 14, StatesSignature: 1 << 15 } as const;

/** In the last field of an `alloca`: the record gives the type of the contents, and not of the pointer. */
export const allocaStatesContent = 64;

/** The same, in the second field of a global variable. The address space lies above it. */
export const variableStatesContent = 2;
