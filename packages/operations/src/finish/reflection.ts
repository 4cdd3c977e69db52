import { calleeOf, readIr, withoutArrays, writeIr } from '@dxcontainer/bitcode';
import {
  type Analysis,
  type Code,
  type CodeFacts,
  isBefore,
  listCorrections,
  markMembersUsed,
  readTypeAnnotations,
} from '@dxcontainer/dxil';
import type { Part } from '@dxcontainer/format';
import { type ConstantRead, describesSameInterface, findConstantReads, type PartModule } from '@dxcontainer/reflect';
import type { Base } from './dxil-base';
import { writeModulePart } from './dxil-container';

/** What DXC's counts of instructions depend on. */
function kindsOfInstructions({ functions }: Analysis): string {
  const kindsIn = ({ body }: Code): string[] =>
    body.opcodes.map((opcode, at) => calleeOf(body, at)?.name ?? `${opcode} ${body.details[at] & 0xff}`);
  return [...functions.values()].flatMap(kindsIn).sort().join();
}

/** By the name of a cbuffer's struct: the members that only the new code reads, and that are not yet marked as used. */
function findNewlyRead({ module, dxil }: PartModule, before: Analysis, after: Analysis): [string, number[]][] {
  const oldReads = findConstantReads(before, dxil);
  const keyOf = ({ start, end }: ConstantRead): string => `${start} ${end}`;
  const added = [...findConstantReads(after, dxil)].flatMap(([buffer, reads]) => {
    const known = new Set(oldReads.get(buffer)?.map(keyOf));
    const fresh = reads.filter((read) => !known.has(keyOf(read)));
    return fresh.length === 0 || buffer.symbolType === undefined
      ? []
      : [{ struct: withoutArrays(buffer.symbolType).base, fresh }];
  });
  const annotations = added.length === 0 ? undefined : readTypeAnnotations(module).structs;
  return added.flatMap(({ struct, fresh }): [string, number[]][] => {
    if (struct.kind !== 'struct') return [];
    const fields = annotations?.get(struct)?.fields ?? [];
    // A member reaches at most to the next one, and `packoffset` may have put them in any order.
    const starts = fields.map(({ offset = 0 }) => offset).sort((left, right) => left - right);
    const ends = new Map(starts.map((start, index) => [start, starts[index + 1] ?? Infinity]));
    const members = [...fields.keys()].filter((index) => {
      const { used, offset = 0 } = fields[index];
      return !used && fresh.some(({ start, end }) => end > offset && start < (ends.get(offset) as number));
    });
    return members.length === 0 ? [] : [[struct.name ?? '', members]];
  });
}

/** The facts of some code, for a module that describes it and has a ViewID state of its own. */
function factsFor(described: Pick<PartModule, 'dxil'>, { dxil }: Analysis, facts: CodeFacts): CodeFacts {
  // The code that runs has no such state before validator 1.1, while its reflection does.
  const isSame =
    isBefore(dxil.validatorVersion, 1, 1) ||
    JSON.stringify(described.dxil.viewIdState) === JSON.stringify(dxil.viewIdState);
  return { ...facts, newViewIdState: isSame ? undefined : (dxil.viewIdState ?? null) };
}

/**
 * A base's STAT part as it should be beside edited code, or undefined when it describes other resources or signatures.
 * Names and layouts stay. Flags, masks and the marks of used members follow the code, and counts that no longer hold go.
 */
export function updateReflection(
  { view, code }: Base,
  part: Part,
  analysis: Analysis,
  facts: CodeFacts | undefined,
): Uint8Array | undefined {
  const described = view.module(part);
  if (!describesSameInterface(analysis.dxil, described.dxil)) return undefined;
  const before = view.analysis(code);
  const corrections = facts === undefined ? [] : listCorrections(described.dxil, factsFor(described, analysis, facts));
  const newlyRead = findNewlyRead(described, before, analysis);
  const hasStaleCounts =
    described.module.namedMetadata.has('dx.counters') && kindsOfInstructions(before) !== kindsOfInstructions(analysis);
  if (corrections.length + newlyRead.length === 0 && !hasStaleCounts) return part.data;
  const ir = readIr(described.module.source.bytes, described.module.source.origin);
  for (const { apply } of corrections) apply(ir);
  for (const [struct, members] of newlyRead) markMembersUsed(ir, struct, members);
  if (hasStaleCounts) ir.namedMetadata.delete('dx.counters');
  return writeModulePart(described.dxil, writeIr(ir));
}
