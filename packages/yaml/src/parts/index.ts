import { compilerVersionForm } from './compiler-version';
import { debugNameForm } from './debug-name';
import { featuresForm } from './features';
import type { PartForm } from './part-form';
import { privateDataForm } from './private-data';
import { programForm } from './program';
import { psvForm } from './psv';
import { rootSignatureForm } from './root-signature';
import { shaderHashForm } from './shader-hash';
import { signatureForm } from './signature';
import { sourceInfoForm } from './source-info';

/** Every part that has keys of its own. Any other carries its bytes under `Contents`. */
export const partForms: PartForm[] = [
  programForm,
  featuresForm,
  shaderHashForm,
  psvForm,
  signatureForm,
  rootSignatureForm,
  debugNameForm,
  compilerVersionForm,
  sourceInfoForm,
  privateDataForm,
];

const formsByName = new Map(partForms.flatMap((form) => form.names.map((name) => [name, form])));

export function formOf(partName: string): PartForm | undefined {
  return formsByName.get(partName);
}
