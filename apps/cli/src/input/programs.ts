import { openShader } from '@dxcontainer/reader';
import { isDebugData, isProgramless } from '@dxcontainer/reflect';
import { editableShaders, shaders } from './shaders';
import type { InputKind } from './source';

/** The inputs of a command that reads code. A build's root signatures lie among its shaders. */
export const programs: InputKind = { ...shaders, passesOver: ({ bytes }) => isProgramless(bytes) };

/** The inputs of an edit of code. */
export const editablePrograms: InputKind = {
  ...editableShaders,
  passesOver: (item, source) => isProgramless(item.bytes) || editableShaders.passesOver?.(item, source) === true,
};

/** The inputs of a command that reads only an interface, which a slim PDB has without a program. */
export const interfaces: InputKind = {
  ...shaders,
  passesOver: ({ bytes }) => isProgramless(bytes) && !isDebugData(openShader(bytes)),
};
