import { type Diagnostic, partHeader, printable, sizeOf } from '@dxcontainer/format';
import type { Container } from '@dxcontainer/reader';
import type { ContainerDocument, PartDocument } from './document';
import { formOf } from './parts';

/** States a container as obj2yaml 22 does, and says which parts that leaves out. */
export function describeLikeLlvm(
  container: Container,
  onNotice?: (notice: Diagnostic<'parts-dropped'>) => void,
): ContainerDocument {
  const { digest, majorVersion, minorVersion, fileSize, partCount } = container.header;
  const dropped = new Set<string>();
  const parts = container.parts.map((part): PartDocument => {
    const { name, data } = part;
    const form = formOf(name);
    const content = form?.llvmNames?.includes(name) ? form.readLikeLlvm?.(part, container) : undefined;
    if (form !== undefined && content !== undefined) return { name, size: data.length, decoded: [[form, content]] };
    if (data.some((byte) => byte !== 0)) dropped.add(printable(name));
    return { name, size: data.length };
  });
  if (dropped.size > 0) {
    const message = `LLVM's YAML drops the bytes of ${[...dropped].join(', ')}`;
    onNotice?.({ code: 'parts-dropped', severity: 'note', message });
  }
  const partOffsets = container.parts.map(({ offset }) => offset - sizeOf(partHeader));
  return {
    header: { hash: digest, version: { major: majorVersion, minor: minorVersion }, fileSize, partCount, partOffsets },
    parts,
  };
}
