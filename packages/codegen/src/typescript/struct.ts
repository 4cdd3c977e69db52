import type { Layout } from '@dxcontainer/reflect';
import { describeMember, slotsOf } from '../host-buffer';
import { type Definitions, Scope } from '../scope';
import { type Access, accessOf, bitFieldAccess } from './access';

/** Defines a struct's interface and the object of the same name that reads and writes it, after those that it holds. */
export function defineStruct(struct: Layout, isConstant: boolean, definitions: Definitions): string {
  const scope = new Scope();
  const members: string[] = [];
  const offsets: string[] = [];
  const reads: string[] = [];
  const writes: string[] = [];
  let end = 0;
  const padTo = (offset: number): void => {
    if (offset > end) offsets.push(`    // ${offset - end} bytes of padding\n`);
  };
  for (const slot of slotsOf(struct)) {
    const { offset, size, bitWidth } = slot[0];
    padTo(offset);
    end = offset + size;
    const names = slot.map(({ name }) => scope.claim(name));
    const at = `at + ${offset}`;
    let fields: Omit<Access, 'write'>[];
    if (bitWidth === undefined) {
      const access = accessOf(slot[0], (inner) => defineStruct(inner, isConstant, definitions));
      fields = [access];
      writes.push(`    ${access.write(at, `value.${names[0]}`)};\n`);
    } else {
      const access = bitFieldAccess(slot);
      fields = access.fields;
      writes.push(
        `    ${access.write(
          at,
          names.map((name) => `value.${name}`),
        )};\n`,
      );
    }
    for (const [index, { type, read }] of fields.entries()) {
      const width = bitWidth === undefined ? '' : ` : ${slot[index].bitWidth}`;
      members.push(`  /** ${describeMember(slot[index])}${width} */\n  ${names[index]}: ${type};\n`);
      offsets.push(`    ${names[index]}: ${offset},\n`);
      reads.push(`      ${names[index]}: ${read(at)},\n`);
    }
  }
  padTo(struct.size);
  const unused = members.length === 0 ? '_' : '';
  const place = `${unused}view: DataView, ${unused}at: number`;
  const print = (name: string): string => `export interface ${name} {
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
  return definitions.define(struct.type, isConstant, print(''), print);
}
