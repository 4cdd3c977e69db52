/** The errors of the types of resources. */
export const resourceTypesErrorCodes = {
  'handle-type': 'The text is not a handle type that LLVM knows.',
  'type-syntax': 'The text is not an LLVM type.',
  'type-redefined': 'A struct is defined twice.',
  'undefined-type': 'A struct whose members are needed has no definition.',
};
