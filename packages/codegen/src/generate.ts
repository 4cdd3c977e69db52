import type { ConstantBuffer, Reflection, Resource } from '@dxcontainer/reflect';
import { printC } from './c/header';
import { type HostBuffer, hostBufferOf } from './host-buffer';
import { printTypeScript } from './typescript/module';

/** What to generate. */
export interface CodeOptions {
  /** `c` is a header for C11 and C++11. */
  language: 'c' | 'ts';
  /** Starts every name at the top level, so that several shaders can share a scope. */
  prefix?: string;
}

function print(
  buffers: (ConstantBuffer | Resource)[],
  resources: Resource[],
  { language, prefix = '' }: CodeOptions,
): string {
  const hostBuffers = buffers.flatMap((buffer): HostBuffer | [] => hostBufferOf(buffer) ?? []);
  return (language === 'c' ? printC : printTypeScript)(hostBuffers, resources, prefix);
}

/** A source file with a struct for each constant and structured buffer of a shader, and constants for its bindings. */
export function generateCode(
  reflection: Pick<Reflection, 'constantBuffers' | 'resources'>,
  options: CodeOptions,
): string {
  return print([...reflection.constantBuffers, ...reflection.resources], reflection.resources, options);
}

/** A source file with the structs of one constant buffer or structured buffer. Nothing when its layout is not known. */
export function generateBufferCode(buffer: ConstantBuffer | Resource, options: CodeOptions): string | undefined {
  return hostBufferOf(buffer) && print([buffer], [], options);
}
