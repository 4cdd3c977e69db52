const words = (text: string): string[] => text.split(' ');

/** The operators of `binary` on integers, by number. */
export const integerOperators = /* @__PURE__ */ words('add sub mul udiv sdiv urem srem shl lshr ashr and or xor');

/** The operators of `binary` on floats. They share the numbers of the signed operators. */
export const floatOperators = ['fadd', 'fsub', 'fmul', undefined, 'fdiv', undefined, 'frem'];

/** The operators of `cast`, by number. */
export const castOperators = /* @__PURE__ */ words(
  'trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast addrspacecast',
);

/** The operators of `atomicrmw`, by number. */
export const atomicOperators = /* @__PURE__ */ words('xchg add sub and nand or xor max min umax umin');

/** The orderings of atomic instructions, by number. */
export const orderings = ['', 'unordered', 'monotonic', 'acquire', 'release', 'acq_rel', 'seq_cst'];

/** The number of the first predicate on integers. Those below it are on floats. */
export const firstIntegerPredicate = 32;

const floatPredicates = /* @__PURE__ */ words('false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true');
const integerPredicates = /* @__PURE__ */ words('eq ne ugt uge ult ule sgt sge slt sle');

/** The name of a comparison's predicate, if it has one. */
export function predicateName(predicate: number): string | undefined {
  return predicate < firstIntegerPredicate
    ? floatPredicates[predicate]
    : integerPredicates[predicate - firstIntegerPredicate];
}
