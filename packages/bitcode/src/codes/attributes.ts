/** The attributes that are keywords, by their number in the bitcode, from 1. */
export const attributeKeywords =
  /* @__PURE__ */ `align alwaysinline byval inlinehint inreg minsize naked nest noalias nobuiltin nocapture
  noduplicate noimplicitfloat noinline nonlazybind noredzone noreturn nounwind optsize readnone readonly returned
  returns_twice signext alignstack ssp sspreq sspstrong sret sanitize_address sanitize_thread sanitize_memory uwtable
  zeroext builtin cold optnone inalloca nonnull jumptable dereferenceable dereferenceable_or_null convergent safestack
  argmemonly`.split(/\s+/);

/** How an attribute is stored. */
export const AttributeForm = { Keyword: 0, KeywordWithNumber: 1, Quoted: 3, QuotedWithText: 4 } as const;

/** The target of a group that describes the function itself. 0 is the result, and parameters count from 1. */
export const functionTarget = 0xffffffff;

/** The number of a keyword. One that LLVM 3.7 lacks is read as `attribute` and its number. */
export function attributeNumber(name: string): number | undefined {
  return attributeKeywords.indexOf(name) + 1 || (/^attribute\d{1,9}$/.test(name) ? Number(name.slice(9)) : undefined);
}
