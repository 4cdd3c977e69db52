import type { ErrorCode, Part } from '@dxcontainer/format';
import type { Container } from '@dxcontainer/reader';
import type { Codec } from '../schema/codec';

/** What a part's form needs in order to write its bytes. */
export interface WriteContext {
  partName: string;
  /** The part's `Size`. Where it is stated, as in all of LLVM's YAML, the content is written as it stands. */
  statedSize: number | undefined;
  /** Throws an error at a parsed mapping, or at the value of one of its keys. */
  fail(owner: object, key: string | undefined, code: ErrorCode, reason: string): never;
  /** Reports what cannot be written. It is an error, or with a stated `Size` a notice, since yaml2obj drops it. */
  lose(owner: object, key: string | undefined, reason: string): void;
}

/** The YAML form of a kind of part. */
export interface PartForm<T = unknown> {
  /** The key that holds the content. */
  key: string;
  /** The parts that have this form. */
  names: readonly string[];
  /** Those of them that obj2yaml 22 knows. */
  llvmNames?: readonly string[];
  codec: Codec<T>;
  /** Decodes a part, leaving out what `write` computes. Of the container, it may use only the stage. */
  read(part: Part, container: Container): T;
  /** Decodes a part as obj2yaml does, which prints no content for some. */
  readLikeLlvm?(part: Part, container: Container): T | undefined;
  write(content: T, context: WriteContext): Uint8Array;
}

/** Takes off up to three zero bytes of padding where a stated size has no room for them. */
export function trimPadding(bytes: Uint8Array, unpaddedSize: number, { statedSize }: WriteContext): Uint8Array {
  return statedSize === undefined ? bytes : bytes.subarray(0, Math.max(unpaddedSize, statedSize));
}
