import { describeMember } from '../../layout/members';
import { type HostStruct, structIn } from '../../layout/model';
import { Scope } from '../../scope';
import { accessOf, bitFieldAccess } from './access';

/** A struct's interface, and the object of the same name that reads and writes it. */
export function printStruct(struct: HostStruct, name: string, nameStruct: (struct: HostStruct) => string): string {
  const scope = new Scope();
  const members: string[] = [];
  const offsets: string[] = [];
  const reads: string[] = [];
  const writes: string[] = [];
  const add = (identifier: string, offset: number, comment: string, type: string, read: string): void => {
    members.push(`  /** ${comment} */\n  ${identifier}: ${type};\n`);
    offsets.push(`    ${identifier}: ${offset},\n`);
    reads.push(`      ${identifier}: ${read},\n`);
  };
  let end = 0;
  const padTo = (offset: number): void => {
    if (offset > end) offsets.push(`    // ${offset - end} bytes of padding\n`);
  };
  for (const field of struct.fields) {
    if (field.kind === 'padding') continue;
    padTo(field.offset);
    end = field.offset + (field.kind === 'value' ? field.member : field).size;
    const at = `at + ${field.offset}`;
    if (field.kind === 'value') {
      const identifier = scope.claim(field.member.name);
      const inner = structIn(field.type);
      const { type, read, write } = accessOf(field.member, inner && nameStruct(inner));
      add(identifier, field.offset, describeMember(field.member), type, read(at));
      writes.push(`    ${write(at, `value.${identifier}`)};\n`);
    } else {
      const access = bitFieldAccess(field);
      const values = field.members.map(({ name: own, layout, bitWidth }, index) => {
        const identifier = scope.claim(own);
        const { type, read } = access.fields[index];
        add(identifier, field.offset, `${describeMember(layout)} : ${bitWidth}`, type, read(at));
        return `value.${identifier}`;
      });
      writes.push(`    ${access.write(at, values)};\n`);
    }
  }
  padTo(struct.size);
  const unused = members.length === 0 ? '_' : '';
  const place = `${unused}view: DataView, ${unused}at: number`;
  return `export interface ${name} {
${members.join('')}}

export const ${name} = {
  size: ${struct.size},
  offsets: {
${offsets.join('')}  } satisfies Record<keyof ${name}, number>,
  write(${place}, ${unused}value: ${name}): void {
${writes.join('')}  },
  read(${place}): ${name} {
    return {
${reads.join('')}    };
  },
} as const;
`;
}
