import type { Diagnostic } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { readContainer } from '@dxcontainer/reader';
import { describeExactly } from './describe-exact';
import { describeLikeLlvm } from './describe-llvm';
import { documentCodec, documentTag } from './document';
import { YamlPrinter } from './syntax/printer';

/** How to print a container. */
export interface ToYamlOptions {
  /** Prints the text of obj2yaml 22, which drops the bytes of parts that LLVM does not know. */
  llvm?: boolean;
  /** Is told which parts that drops. */
  onNotice?(notice: Diagnostic<'parts-dropped'>): void;
}

/**
 * The YAML of a container as chunks of UTF-8, which is the fast way to a file. A damaged container throws at once, before
 * any chunk. The chunks are the caller's to keep, but `bytes` must not change until the last has been taken.
 */
export function toYamlChunks(bytes: Uint8Array, { llvm = false, onNotice }: ToYamlOptions = {}): Iterable<Uint8Array> {
  const container = readContainer(bytes);
  // A stated size that is too large loses nothing, and LLVM's own test files often have one.
  const isHarmless = llvm || container.header.fileSize > bytes.length;
  const problem = container.problems.find(({ code }) => code !== 'file-size' || !isHarmless);
  if (problem !== undefined) throw problem;
  const document = llvm ? describeLikeLlvm(container, onNotice) : describeExactly(container);
  const out = new YamlPrinter(documentTag, llvm);
  documentCodec.print(document, out);
  return out.finish();
}

/**
 * The YAML of a container. By default `fromYaml` gives back the same bytes, and the text is made for editing: what can be
 * computed is left out. Throws a `DxError` with the part and the offset if the container is damaged.
 *
 * @example
 * writeFileSync('shader.yaml', toYaml(readFileSync('shader.dxil')));
 */
export function toYaml(bytes: Uint8Array, options?: ToYamlOptions): string {
  // No chunk ends inside a character.
  return Array.from(toYamlChunks(bytes, options), decodeUtf8).join('');
}
