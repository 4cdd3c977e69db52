import { type Part, ResourceClass } from '@dxcontainer/format';
import { type Operand, OperandType, type Sm5Binding, visitSm5Instructions } from '@dxcontainer/sm5';
import type { Member } from '../model/layout';
import type { Binding } from '../source';
import { type ConstantRead, findReachedMembers, isIndexable } from '../usage';

const rowSize = 16;

/** What FXC's program reads of each constant buffer, by the number that its instructions call the buffer. */
function findReads(program: Part): Map<number, ConstantRead[]> {
  const readsById = new Map<number, ConstantRead[]>();
  const add = ({ type, indices, components }: Operand): void => {
    for (const { relative } of indices) if (relative !== undefined) add(relative);
    const row = indices.at(-1);
    if (type !== OperandType.cb || row === undefined) return;
    const reads = readsById.get(indices[0].value) ?? [];
    readsById.set(indices[0].value, reads);
    if (row.relative !== undefined) reads.push({ start: -Infinity, end: Infinity, isIndexed: true });
    for (const component of row.relative === undefined ? components : '') {
      const start = rowSize * row.value + 4 * 'xyzw'.indexOf(component);
      reads.push({ start, end: start + 4, isIndexed: false });
    }
  };
  visitSm5Instructions(program, ({ name, operands }) => {
    if (!name.startsWith('dcl_')) operands.forEach(add);
  });
  return readsById;
}

function markReached(members: Member[], reads: ConstantRead[]): void {
  // FXC knew from the source which array an index is into. The code does not show that.
  const knowsArray = members.some((member) => member.used && isIndexable(member));
  const counted = knowsArray ? reads.filter(({ isIndexed }) => !isIndexed) : reads;
  for (const member of findReachedMembers(members, counted)) member.used = true;
}

/** Makes each constant buffer's layout also mark what the code reads, which an edit can have added to RDEF's marks. */
export function addReadsOfCode(bindings: Binding[], declared: Sm5Binding[], program: Part): void {
  const keyOf = ({ space, lowerBound }: Binding | Sm5Binding): string => `${space} ${lowerBound}`;
  const ids = new Map(declared.filter((each) => each.class === 'cbv').map((each) => [keyOf(each), each.id]));
  let readsById: Map<number, ConstantRead[]> | undefined;
  for (const binding of bindings) {
    const layOut = binding.members;
    if (layOut === undefined || binding.type.resourceClass !== ResourceClass.CBuffer) continue;
    binding.members = (builder) => {
      const members = layOut(builder);
      if (members === undefined || members.every(({ used }) => used)) return members;
      readsById ??= findReads(program);
      markReached(members, readsById.get(ids.get(keyOf(binding)) ?? -1) ?? []);
      return members;
    };
  }
}
