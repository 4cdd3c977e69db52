/**
 * A probe sets one scalar of a generated struct to 1, and the compiled program says which byte then is not zero. The path
 * to the scalar follows docs/codegen.md, and the byte that is expected comes from the reflection alone.
 */

/** A layout with its members named m0, m1 and so on, which are the same in every language. */
export function withPlainNames(layout) {
  const members = layout.members?.map((member, index) => ({ ...withPlainNames(member), name: `m${index}` }));
  const { used, defaultValue, defaultBytes, ...rest } = layout;
  return members === undefined ? rest : { ...rest, members };
}

/** The offset and value of the first byte of a 1 that is not zero. */
function markOfOne({ scalar, scalarSize, bitOffset = 0 }, offset: number) {
  if (!/float|double/.test(scalar) || scalarSize === 2) return `${offset + (bitOffset >> 3)}:${1 << (bitOffset & 7)}`;
  return scalarSize === 8 ? `${offset + 6}:${0xf0}` : `${offset + 2}:${0x80}`;
}

const lastOf = (lengths: number[]) => lengths.map((length) => `[${length - 1}]`).join('');
const product = (lengths: number[]) => lengths.reduce((all, length) => all * length, 1);

/** Probes for the last scalar of each member. */
export function probesOf(struct, size: number, isConstant: boolean, start = 0, outer = '') {
  const members = struct.members.filter(
    (each) => each.size > 0 && each.bitWidth !== 0 && (each.scalar ?? each.members),
  );
  return members.flatMap((member) => {
    const { name, offset, rows, columns, matrixOrder, scalarSize, elements = 1, elementSize = member.size } = member;
    if (member.bitWidth) return { path: `${outer}.${name}`, isBitfield: true, mark: markOfOne(member, start + offset) };
    const room = Math.min(size, ...members.flatMap((other) => (other.offset > offset ? other.offset : []))) - offset;
    const [vectors, length] = matrixOrder === 'column' ? [columns, rows] : [rows, columns];
    const lengths = [...(member.dimensions ?? (member.elements ? [elements] : [])), ...(matrixOrder ? [vectors] : [])];
    const wholeRows = member.members && isConstant ? 16 * Math.ceil(elementSize / 16) : elementSize;
    const stride = matrixOrder ? (member.matrixStride ?? length * scalarSize) : (member.stride ?? wholeRows);
    const isPadded = product(lengths) * stride <= room;
    const isSplit = !isPadded && product(lengths) > 1;
    const path = isSplit ? `${outer}.${name}_last` : `${outer}.${name}${lastOf(lengths)}`;
    const end = start + offset + member.size;
    if (member.members) return probesOf(member, isPadded ? stride : elementSize, isConstant, end - elementSize, path);
    const mark = markOfOne(member, end - scalarSize);
    const wrapper = !matrixOrder && isPadded && stride > elementSize ? '.value' : '';
    return { path: path + wrapper + lastOf(matrixOrder || length > 1 ? [length] : []), mark };
  });
}
