import { decodeUtf8 } from '@dxcontainer/format';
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
  onNotice?(notice: string): void;
}

/** A byte of a list takes up to this many of text. */
const textPerByte = 9;

/** The YAML of a container as UTF-8, which spares making a string on the way to a file. */
export function toYamlBytes(bytes: Uint8Array, { llvm = false, onNotice }: ToYamlOptions = {}): Uint8Array {
  const container = readContainer(bytes);
  // A stated size that is too large loses nothing, and LLVM's own test files often have one.
  const isHarmless = llvm || container.header.fileSize > bytes.length;
  const problem = container.problems.find(({ code }) => code !== 'file-size' || !isHarmless);
  if (problem !== undefined) throw problem;
  const document = llvm ? describeLikeLlvm(container, onNotice) : describeExactly(container);
  const printedBytes = llvm
    ? document.parts.reduce((sum, { size = 0, decoded }) => (decoded ? sum + size : sum), 0)
    : bytes.length;
  const out = new YamlPrinter(documentTag, llvm, 8192 + textPerByte * printedBytes);
  documentCodec.print(document, out);
  return out.finish();
}

/** The YAML of a container. By default `fromYaml` gives back the same bytes, and the text is made for editing. */
export function toYaml(bytes: Uint8Array, options?: ToYamlOptions): string {
  return decodeUtf8(toYamlBytes(bytes, options));
}
