import { attempt, DxError } from '@dxcontainer/format';
import { specialize } from '@dxcontainer/operations';
import { type Layout, reflect } from '@dxcontainer/reflect';

function countScalars({ elements = 1, rows = 1, columns = 1, members }: Layout): number {
  return (
    elements * (members === undefined ? rows * columns : members.reduce((sum, member) => sum + countScalars(member), 0))
  );
}

/** Sets each member that the code reads to all ones, which every type can hold, but for those that are refused. */
export function specializeAll(shader: Uint8Array) {
  const { constantBuffers, resources } = reflect(shader);
  const singles = constantBuffers.filter(
    ({ class: kind, name }) =>
      kind === 'cbv' &&
      resources
        .filter((each) => each.name === name)
        .map(({ count }) => count)
        .join() === '1',
  );
  const settings = new Map<string, { buffer: string | null; member: string }>();
  for (const { name, members } of singles) {
    for (const member of members.filter((each) => each.used && countScalars(each) > 0)) {
      const path = members.length === 1 && member.name === name && member.members ? name : `${name}.${member.name}`;
      settings.set(`${path}=${Array(countScalars(member)).fill(1)}`, { buffer: name, member: member.name });
    }
  }
  while (settings.size > 0) {
    const result = attempt(() => specialize(shader, [...settings.keys()], { unchecked: true }));
    if (!(result instanceof DxError)) return { container: result.container, members: [...settings.values()] };
    const refused = /^set (.*?): /.exec(result.reason)?.[1] ?? '';
    if (result.code !== 'cannot-specialize' || !settings.delete(refused)) throw result;
  }
  return undefined;
}
