import { expectBytes, type Part } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { identify } from '@dxcontainer/reader';
import { diffCode } from './code';
import type { FieldChange } from './fields';
import type { Hunk } from './hunks';
import { type DiffNotice, notice } from './notice';
import { diffPsv, diffRootSignatures } from './pipeline-parts';
import { diffReflections } from './reflection';
import { Side } from './side';

/** A part whose bytes differ, with its size on each side that has it. */
export interface PartChange {
  name: string;
  before?: number;
  after?: number;
}

/** What differs between two shaders. */
export interface ShaderDiff {
  /** `metadata` is only debug data, names or hashes. With `interface`, the code may have changed too. */
  verdict: 'same' | 'metadata' | 'interface' | 'code';
  codeChanged: boolean;
  /** Those of the interface come first. */
  fields: FieldChange[];
  parts: PartChange[];
  /** A unified diff of the code that runs. Lines that were only renumbered count as unchanged. */
  hunks: Hunk[];
  notices: DiffNotice[];
}

/** Parts that hold code of which there is no listing here. */
const unlistedCode = new Set(['FX10', 'FXLC', 'CLI4', 'LIBF']);

function diffParts(before: Side, after: Side): PartChange[] {
  const pairs = new Map<string, [Part?, Part?]>();
  for (const [index, { container }] of [before, after].entries()) {
    const counts = new Map<string, number>();
    for (const part of container.parts) {
      const count = counts.get(part.name) ?? 0;
      counts.set(part.name, count + 1);
      const pair = pairs.get(part.name + count) ?? [];
      pair[index] = part;
      pairs.set(part.name + count, pair);
    }
  }
  return [...pairs]
    .filter(([, [left, right]]) => !(left && right && equalBytes(left.data, right.data)))
    .map(([key, [left, right]]) => ({ name: key.slice(0, 4), before: left?.data.length, after: right?.data.length }));
}

function describeDigest(bytes: Uint8Array): string | undefined {
  return identify(bytes) === 'container' ? digestState(bytes) : undefined;
}

/**
 * Compares two shaders by meaning: their interfaces field by field, and the code that runs line by line. The verdict
 * says what a user of the shader has to follow. `files` names the two in errors.
 *
 * ```ts
 * const { verdict, fields, hunks } = diffShaders(oldBytes, newBytes);
 * ```
 *
 * @throws DxError for a file that is no shader, or that is damaged in a part that differs.
 */
export function diffShaders(left: Uint8Array, right: Uint8Array, files = ['a', 'b']): ShaderDiff {
  expectBytes(left, 'left');
  expectBytes(right, 'right');
  const [before, after] = [new Side(left, files[0]), new Side(right, files[1])];
  if (equalBytes(left, right))
    return { verdict: 'same', codeChanged: false, fields: [], parts: [], hunks: [], notices: [] };
  const parts = diffParts(before, after);
  const { hunks, notices, isChanged } = diffCode(before, after);
  const unlisted = new Set(parts.map(({ name }) => name).filter((name) => unlistedCode.has(name)));
  if (unlisted.size > 0)
    notices.push(notice('compared-as-bytes', `the code in ${[...unlisted].join(', ')} is compared only as bytes`));
  const codeChanged = isChanged || unlisted.size > 0;

  const isOfInterface = ({ kind }: FieldChange): boolean => kind === 'interface';
  let fields = parts.length === 0 ? [] : diffReflections(before, after, !isChanged);
  // PSV0 would mostly say the same again, without the names.
  if (!fields.some(isOfInterface)) fields = fields.concat(diffPsv(before, after));
  fields = fields.concat(diffRootSignatures(before, after));
  const digests = { before: describeDigest(left), after: describeDigest(right) };
  if (digests.before !== digests.after) fields.push({ path: 'digest', ...digests, kind: 'detail' });
  else if (parts.length === 0)
    notices.push(notice('same-parts', 'every part is the same: the files differ in the header or the layout'));
  return {
    verdict: fields.some(isOfInterface) ? 'interface' : codeChanged ? 'code' : 'metadata',
    codeChanged,
    fields: [...fields.filter(isOfInterface), ...fields.filter((field) => !isOfInterface(field))],
    parts,
    hunks,
    notices,
  };
}
