import { DxError } from './error';

/** The name of a value's built-in type. Unlike `instanceof`, it holds for a value from another frame or sandbox. */
function typeNameOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

function refuse(name: string, expected: string, value: unknown): never {
  throw new DxError('bad-argument', `the argument "${name}" must be ${expected}, and is of type ${typeNameOf(value)}`);
}

/** Gives a caller without types a clear error for anything but a `Uint8Array`, which a Node `Buffer` is too. */
export function expectBytes(value: unknown, name: string): asserts value is Uint8Array {
  if (!(value instanceof Uint8Array) && typeNameOf(value) !== 'Uint8Array') refuse(name, 'a Uint8Array', value);
}

/** The same for a string. */
export function expectText(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string') refuse(name, 'a string', value);
}

/** The same for a call that takes a text, or the bytes of a file. */
export function expectTextOrBytes(value: unknown, name: string): asserts value is string | Uint8Array {
  if (typeof value !== 'string' && typeNameOf(value) !== 'Uint8Array') refuse(name, 'a string or a Uint8Array', value);
}

/** The same for a list. */
export function expectArray(value: unknown, name: string): void {
  if (!Array.isArray(value)) refuse(name, 'an array', value);
}

/** The same for plain data, such as what another call returned. */
export function expectObject(value: unknown, name: string): void {
  if (typeNameOf(value) !== 'Object') refuse(name, 'an object', value);
}
