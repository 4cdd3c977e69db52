import { attempt, DxError, expectBytes, expectObject, type Part } from '@dxcontainer/format';
import { type Container, findProgramPart, identify, readWholeContainer } from '@dxcontainer/reader';
import { withoutDebugDataInModules } from '../debug/strip-modules';
import { missingPart, resolvePartName } from '../parts/part-names';
import { type Edited, type EditNotice, notice, rebuild } from '../parts/rebuild';
import { debugParts, holdsSource } from './find-source';

/** What to strip: whole kinds, and parts by name. */
export interface StripOptions {
  /** Source and debug data. As in DXC, the debug name stays, since it leads to the PDB. */
  debug?: boolean;
  reflection?: boolean;
  rootSignature?: boolean;
  private?: boolean;
  parts?: readonly string[];
  /** Removes every part but these. */
  only?: readonly string[];
}

/** A stripped container, with the names of the parts that went. */
export interface Stripped extends Edited {
  removed: string[];
}

/** DXC's `-Qpdb_in_private` makes the private part a PDB. */
const isDebugPart = ({ name, data }: Part): boolean =>
  debugParts.includes(name) || (name === 'PRIV' && identify(data) === 'pdb');

function isOfKind(part: Part, options: StripOptions): boolean | undefined {
  if (part.name === 'STAT' || part.name === 'RDEF') return options.reflection;
  if (part.name === 'RTS0') return options.rootSignature;
  return (part.name === 'PRIV' && options.private) || (options.debug && isDebugPart(part));
}

function refuseSourceIn({ bytes, header }: Container, kept: Part[]): void {
  const tail = { name: '', offset: header.fileSize, data: bytes.subarray(header.fileSize) };
  for (const part of tail.data.length > 0 ? [...kept, tail] : kept) {
    const found = attempt(() => holdsSource(part));
    if (found === false) continue;
    const where = part === tail ? 'the bytes after the container' : `the ${part.name} part`;
    const reason =
      found === true
        ? `the shader's source would be left in ${where}`
        : `source may be left in ${where}, which cannot be read: ${found.reason}`;
    throw new DxError('source-left', reason, { part: part.name || undefined, offset: part.offset });
  }
}

function listNotices(original: Container, kept: Part[], named: string[], options: StripOptions): EditNotice[] {
  const absent = named.filter((name) => !original.parts.some((part) => part.name === name));
  const notices = absent.map((name) => notice('no-such-part', `there is no ${name} part`));
  const program = findProgramPart(original);
  if (program !== undefined && program.name !== 'ILDB' && !kept.includes(program)) {
    notices.push(notice('no-code-left', `without ${program.name}, the container has no code to run`));
  }
  if (options.reflection && kept.some(isDebugPart)) {
    notices.push(notice('names-left', 'the debug part still holds the names and the sources'));
  }
  return notices;
}

/**
 * Writes a container again without some of its parts. A signed one is signed again.
 *
 * ```ts
 * const { container, removed } = strip(shader, { debug: true, reflection: true });
 * ```
 *
 * @throws `source-left` where `debug` would leave source in the file, `part-missing` where `only` would keep nothing,
 * and the first problem of a container that has lost a part.
 */
export function strip(bytes: Uint8Array, options: StripOptions): Stripped {
  expectBytes(bytes, 'bytes');
  expectObject(options, 'options');
  const original = readWholeContainer(bytes);
  const [named = [], only] = [options.parts, options.only].map((names) =>
    names?.length ? names.map((name) => resolvePartName(name, original.parts)) : undefined,
  );
  if (only && !original.parts.some(({ name }) => only.includes(name))) throw missingPart(only[0], original.parts);
  const goes = (part: Part): boolean | undefined =>
    named.includes(part.name) || only?.includes(part.name) === false || isOfKind(part, options);
  const kept = original.parts.filter((part) => !goes(part));
  const notices = listNotices(original, kept, [...named, ...(only ?? [])], options);
  const { parts, rewritten } = options.debug ? withoutDebugDataInModules(kept) : { parts: kept, rewritten: [] };
  if (options.debug) refuseSourceIn(original, parts);
  for (const name of rewritten)
    notices.push(notice('module-stripped', `debug data was taken out of the module in ${name}`));
  return { ...rebuild(original, parts, notices), removed: original.parts.filter(goes).map(({ name }) => name) };
}
