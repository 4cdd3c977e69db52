import { attempt, DxError, type Part } from '@dxcontainer/format';
import { findPart } from '@dxcontainer/reader';
import { type ShaderView, viewShader } from '@dxcontainer/reflect';

/** One of the two shaders of a comparison. Whatever is read from it goes through `read`, so that errors name it. */
export class Side {
  readonly container: ShaderView;

  constructor(
    bytes: Uint8Array,
    private readonly file: string,
  ) {
    this.container = this.read(() => viewShader(bytes));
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
