/** The scalar types of DXIL metadata. They are not numbered like the `ComponentType` of signature parts. */
export const ElementType = {
  Invalid: 0,
  I1: 1,
  I16: 2,
  U16: 3,
  I32: 4,
  U32: 5,
  I64: 6,
  U64: 7,
  F16: 8,
  F32: 9,
  F64: 10,
  SNormF16: 11,
  UNormF16: 12,
  SNormF32: 13,
  UNormF32: 14,
  SNormF64: 15,
  UNormF64: 16,
  PackedS8x32: 17,
  PackedU8x32: 18,
  I8: 19,
  U8: 20,
  F8_E4M3FN: 21,
  F8_E5M2: 22,
  BFloat16: 23,
} as const;

/** The kinds of sampler. */
export const SamplerType = { Default: 0, Comparison: 1, Mono: 2 } as const;

/** What a feedback texture records. */
export const FeedbackType = { MinMip: 0, MipRegionUsed: 1 } as const;

/** The tags in the last operand of a resource's metadata record. */
export const ResourceTag = { ElementType: 0, Stride: 1, FeedbackType: 2, Atomic64Use: 3, ReorderCoherent: 4 } as const;
