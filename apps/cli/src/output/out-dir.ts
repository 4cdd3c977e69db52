import { basename, dirname, join, sep } from 'node:path';
import { attempt, DxError } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { openSource } from '../input/open';
import { liesIn, pathKey, realPathOf, withSeparator } from '../input/paths';
import { readFile } from '../input/read';
import { sideFiles } from '../input/side-files';
import { type InputKind, labelOf, type Source } from '../input/source';
import { UsageError } from '../usage';
import type { Content } from './content';
import { isOnDescriptor } from './same-file';

/** The `--out-dir` of a batch. It looks over all the inputs first, so that no thread needs to know what another wrote. */
export class OutDir {
  /** It ends with a separator. */
  private readonly folder: string;
  /** By the key of an output's name, the files that would make it, in order. */
  private readonly makers = new Map<string, Source[]>();
  /** The files of the batch that lie in the folder, by the key of their real paths. */
  private readonly inside = new Map<string, Source>();

  private readonly realFolders = new Map<string, string>();
  private everyFile: Map<string, Source> | undefined;

  /** `outputName` gives the name of the file or the folder that an input makes, or `NAME.*` for numbered files. */
  constructor(
    path: string,
    private readonly sources: Source[],
    private readonly reads: InputKind,
    private readonly outputName: (inputName: string) => string,
  ) {
    this.folder = withSeparator(realPathOf(path));
    const folderKey = pathKey(this.folder);
    for (const source of sources) {
      const key = pathKey(outputName(source.name));
      this.makers.get(key)?.push(source) ?? this.makers.set(key, [source]);
      const pathOfFile = pathKey(source.realPath);
      if (pathOfFile.startsWith(folderKey)) this.inside.set(pathOfFile, source);
    }
  }

  /** Where outputs are written beside their inputs, whether a file is what an earlier run made of its neighbour. */
  isEarlierOutput(source: Source): boolean {
    if (source.named || this.inside.size === 0 || !liesIn(source.realPath, this.folder)) return false;
    const name = source.realPath.slice(this.folder.length);
    // A container may have gained a suffix, or be one of those that a pattern stands for.
    const stated = [name, name.replace(/\.dx(il|bc)$/, ''), name.replace(/\.[\w-]+\.dx(il|bc)(?=(\.h)?$)/, '.*')];
    return stated.some((each) => this.isMadeBeside(each, source));
  }

  /** The path of an output of this input, once it is sure to replace neither an input nor another input's output. */
  claim(source: Source, name: string, content: Content): string {
    const path = this.folder + name;
    this.checkMaker(source, this.outputName(source.name), path);
    // A name that content chose, or one in an input's own folder, could meet the output of another input.
    for (let part = name; part.startsWith(source.name) && part !== source.name; part = dirname(part)) {
      if (part !== this.outputName(source.name)) this.checkMaker(source, part, path);
      if (!part.includes(sep)) break;
    }
    const replacesInput =
      this.holdsInput(name, content) ||
      this.linksToInput(path) ||
      sideFiles.has(pathKey(path)) ||
      (source.path === '-' && isOnDescriptor(path, 0));
    if (replacesInput) throw new UsageError(`${path} is an input, which only --in-place may replace`);
    return path;
  }

  /** A subfolder of the output folder may be a link to where the inputs lie. */
  private linksToInput(path: string): boolean {
    const folder = dirname(path);
    const realFolder = this.realFolders.get(folder) ?? realPathOf(folder);
    this.realFolders.set(folder, realFolder);
    if (realFolder === folder) return false;
    this.everyFile ??= new Map(this.sources.map((source) => [pathKey(source.realPath), source]));
    const key = pathKey(join(realFolder, basename(path)));
    const file = this.everyFile.get(key);
    return sideFiles.has(key) || (file !== undefined && this.isInput(file));
  }

  private isMadeBeside(name: string, file: Source): boolean {
    const makers = this.makers.get(pathKey(name)) ?? [];
    return makers.some((maker) => maker !== file && liesIn(maker.realPath, this.folder) && this.isInput(maker));
  }

  private holdsInput(name: string, content: Content): boolean {
    const file = this.inside.get(pathKey(this.folder + name));
    if (file === undefined || !this.isInput(file)) return false;
    if (!this.isEarlierOutput(file)) return true;
    // A shader with a name such as `a.0000.dxil` may be no output at all. Only the same bytes show that it is one.
    return (
      !this.isMadeBeside(name, file) && !(content instanceof Uint8Array && equalBytes(content, readFile(file.path)))
    );
  }

  /** A file that is passed over makes no output, and may be replaced. */
  private isInput(source: Source): boolean {
    if (source.named) return true;
    const items = attempt(() => openSource(source, this.reads));
    return items instanceof DxError || items.length > 0;
  }

  private checkMaker(source: Source, name: string, path: string): void {
    const first = this.makers
      .get(pathKey(name))
      ?.find((maker) => maker === source || (!this.isEarlierOutput(maker) && this.isInput(maker)));
    if (first !== undefined && first !== source) {
      throw new DxError('output-clash', `not written, since ${path} is the output of ${labelOf(first)}`);
    }
  }
}
