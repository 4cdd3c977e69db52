import type { bitcodeErrorCodes } from './bitcode';
import type { commandErrorCodes } from './command';
import type { containerErrorCodes } from './container';
import type { dxilErrorCodes } from './dxil';
import type { editsErrorCodes } from './edits';
import type { formsErrorCodes } from './forms';
import type { generalErrorCodes } from './general';
import type { operationsErrorCodes } from './operations';
import type { resourceTypesErrorCodes } from './resource-types';
import type { rootSignatureErrorCodes } from './root-signature';
import type { sm5ErrorCodes } from './sm5';
import type { yamlErrorCodes } from './yaml';

/** The code of a `DxError`. It is stable, for programs to match on. docs/errors.md explains each. */
export type ErrorCode =
  | keyof typeof editsErrorCodes
  | keyof typeof generalErrorCodes
  | keyof typeof containerErrorCodes
  | keyof typeof bitcodeErrorCodes
  | keyof typeof dxilErrorCodes
  | keyof typeof sm5ErrorCodes
  | keyof typeof resourceTypesErrorCodes
  | keyof typeof rootSignatureErrorCodes
  | keyof typeof yamlErrorCodes
  | keyof typeof formsErrorCodes
  | keyof typeof operationsErrorCodes
  | keyof typeof commandErrorCodes;
