import { attempt, DxError, type Part } from '@dxcontainer/format';
import { type Container, findPart, readWholeContainer } from '@dxcontainer/reader';
import { wrapBarePart } from '@dxcontainer/reflect';

/** One of the two shaders of a comparison. Whatever is read from it goes through `read`, so that errors name it. */
export class Side {
  readonly container: Pick<Container, 'parts'>;

  constructor(
    bytes: Uint8Array,
    private readonly file: string,
  ) {
    this.container = wrapBarePart(bytes) ?? this.read(() => readWholeContainer(bytes));
  }

  part(...names: string[]): Part | undefined {
    return findPart(this.container, ...names);
  }

  read<T>(work: () => T): T {
    const result = attempt(work);
    if (result instanceof DxError) throw new DxError(result.code, result.reason, { ...result.place, file: this.file });
    return result;
  }
}
