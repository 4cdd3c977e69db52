import { wordSet } from '../scope';

const keywords = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return
  co_yield compl concept const const_cast consteval constexpr constinit continue decltype default delete do double
  dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace new
  noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires restrict
  return short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try
  typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor xor_eq`;

/** Names that compilers, the standard headers or `windows.h` define, so that no member could have them. */
const macros = `assert errno offsetof std stdin stdout stderr NULL NDEBUG EOF linux unix i386
  near far small interface pascal cdecl hyper IN OUT OPTIONAL NEAR FAR CONST VOID TRUE FALSE ERROR DELETE`;

/** The types and limits of `stdint.h` and `stddef.h`, and our own guards. */
const families =
  /^(u?int\w*_t|(size|ptrdiff|max_align|nullptr|w?char\d*)_t|(U?INT\w*|SIZE|PTRDIFF|WCHAR|WINT|SIG_ATOMIC)_(MIN|MAX|WIDTH)|DXCONTAINER_\w*[\da-f])$/;

const bindingMacros = /BINDING_\w+_(?:REGISTER|SPACE|COUNT|STRIDE)$/;

const isListed = /* @__PURE__ */ wordSet(`${keywords} ${macros}`);

/** Whether C, C++ or a generated header has a use for an identifier. */
export function isReservedInC(identifier: string): boolean {
  return isListed(identifier) || families.test(identifier) || bindingMacros.test(identifier);
}
