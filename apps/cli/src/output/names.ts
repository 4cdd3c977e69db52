import { containerExtension, headerFileName } from '@dxcontainer/operations';

const containerSuffix = /\.(dxil|dxbc|cso|fxc|fxo)$/i;
const otherFormSuffix =
  /\.(h|hh|hpp|inc|inl|c|cc|cpp|cs|rs|py|js|ts|json|txt|hex|b64|base64|pdb|lld|bc|ll|asm|hlsl|ya?ml|pak|exe|dll)$/i;

/** Whether a file of this name would be taken for C source. */
export const namesCHeader = (name: string): boolean => headerFileName(name) === name;

/**
 * The name of a file that holds a plain container. One that would say otherwise gains `.dxil` or `.dxbc`: `a.h` becomes
 * `a.h.dxil`. `isNewForm` tells that the name is that of an input in another form, whatever its suffix.
 */
export function containerFileName(name: string, bytes: Uint8Array, isNewForm: boolean): string {
  const misleads = isNewForm ? !containerSuffix.test(name) : otherFormSuffix.test(name);
  return misleads ? name + containerExtension(bytes) : name;
}
