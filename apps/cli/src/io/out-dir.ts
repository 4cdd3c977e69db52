import { dirname, sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { type InputKind, UsageError } from '../command';
import { pathKey, realPathOf } from './paths';
import { labelOf, readFile } from './read';
import { SourceIndex } from './source-index';
import type { SourceList } from './source-list';

/** What the first thread works out for the others. */
export interface OutDirPlan {
  folder: string;
  owners: Uint32Array;
  inputs: Uint32Array;
}

/** The `--out-dir` of a batch. It looks over all the inputs once, so that no thread needs to know what another wrote. */
export class OutDir {
  readonly plan: OutDirPlan;
  /** By the name of its output, the first input that has it. */
  private readonly owners: SourceIndex;
  /** The inputs that lie in the folder. */
  private readonly inputs: SourceIndex;

  /** `outputName` gives the file or folder that an input makes, or a pattern for its files. */
  constructor(
    place: string | OutDirPlan,
    private readonly files: SourceList,
    private readonly reads: InputKind,
    private readonly outputName: (inputName: string) => string,
  ) {
    const { folder, owners, inputs }: Partial<OutDirPlan> & { folder: string } =
      typeof place === 'string' ? { folder: realPathOf(place) } : place;
    const inside = (path: string): string | undefined => (path.startsWith(pathKey(folder)) ? path : undefined);
    this.owners = new SourceIndex(files, ({ name }) => pathKey(outputName(name)), owners);
    this.inputs = new SourceIndex(files, ({ realPath }) => inside(pathKey(realPath)), inputs);
    this.plan = { folder, owners: this.owners.slots, inputs: this.inputs.slots };
  }

  /** The path of an output of this input, once it is sure to replace neither an input nor another input's output. */
  claim(index: number, name: string): string {
    const path = (this.plan.folder.endsWith(sep) ? this.plan.folder : this.plan.folder + sep) + name;
    const inputName = this.files.at(index).name;
    const ownName = this.outputName(inputName);
    this.checkOwner(index, ownName, path);
    // The outputs in an input's own folder could meet those of inputs from another folder of that name.
    for (let part = name; part.startsWith(inputName + sep); part = dirname(part)) this.checkOwner(index, part, path);
    const input = this.inputs.find(pathKey(path));
    if (input >= 0 && (this.files.at(input).named || this.reads.open(readFile(path), false).length > 0)) {
      throw new UsageError(`${path} is an input, which only --in-place may replace`);
    }
    return path;
  }

  private checkOwner(index: number, name: string, path: string): void {
    const owner = this.owners.find(pathKey(name));
    if (owner < 0 || owner === index) return;
    throw new DxError('output-clash', `not written, since ${path} is the output of ${labelOf(this.files.at(owner))}`);
  }
}
