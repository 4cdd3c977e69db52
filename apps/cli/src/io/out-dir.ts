import { dirname, sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { type InputKind, UsageError } from '../command';
import { pathKey, realPathOf, withSeparator } from './paths';
import { labelOf, readFile } from './read';
import { type SharedIndex, SourceIndex } from './source-index';
import type { Source, SourceList } from './source-list';

/** What the first thread works out for the others. */
export interface OutDirPlan {
  /** It ends with a separator. */
  folder: string;
  owners: SharedIndex;
  inputs?: SharedIndex;
}

/** The `--out-dir` of a batch. It looks over all the inputs once, so that no thread needs to know what another wrote. */
export class OutDir {
  readonly plan: OutDirPlan;
  /** By the name of its output, the first input that has it. */
  private readonly owners: SourceIndex;
  /** The inputs by their paths, if any lies in the folder. */
  private readonly inputs: SourceIndex | undefined;

  /** `outputName` gives the file or folder that an input makes, or a pattern for its files. */
  constructor(
    path: string,
    plan: OutDirPlan | undefined,
    files: SourceList,
    private readonly reads: InputKind,
    private readonly outputName: (inputName: string) => string,
  ) {
    const folder = plan?.folder ?? withSeparator(realPathOf(path));
    this.owners = new SourceIndex(files, ({ name }) => pathKey(outputName(name)), plan?.owners);
    if (plan === undefined ? files.hasFileIn(folder) : plan.inputs !== undefined)
      this.inputs = new SourceIndex(files, ({ realPath }) => pathKey(realPath), plan?.inputs);
    this.plan = { folder, owners: this.owners.shared, inputs: this.inputs?.shared };
  }

  /** The path of an output of this input, once it is sure to replace neither an input nor another input's output. */
  claim(source: Source, name: string): string {
    const path = this.plan.folder + name;
    if (this.owners.shared.hasRepeats) this.checkOwner(source, this.outputName(source.name), path);
    // The outputs in an input's own folder could meet those of inputs from another folder of that name.
    for (let part = name; part.startsWith(source.name + sep); part = dirname(part)) this.checkOwner(source, part, path);
    const input = this.inputs?.find(pathKey(path));
    if (input !== undefined && (input.named || this.reads.open(readFile(path), false).length > 0)) {
      throw new UsageError(`${path} is an input, which only --in-place may replace`);
    }
    return path;
  }

  private checkOwner(source: Source, name: string, path: string): void {
    const owner = this.owners.find(pathKey(name));
    if (owner !== undefined && owner.index !== source.index)
      throw new DxError('output-clash', `not written, since ${path} is the output of ${labelOf(owner)}`);
  }
}
