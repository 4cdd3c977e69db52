import { isProgramless } from '@dxcontainer/reflect';
import { editableShaders, shaders } from './shaders';
import type { InputKind } from './source';

/** The inputs of a command that reads code or an interface. A build's root signatures lie among its shaders. */
export const programs: InputKind = { ...shaders, passesOver: ({ bytes }) => isProgramless(bytes) };

/** The inputs of an edit of code. */
export const editablePrograms: InputKind = {
  ...editableShaders,
  passesOver: (item, source) => isProgramless(item.bytes) || editableShaders.passesOver?.(item, source) === true,
};
