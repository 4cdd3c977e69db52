import { existsSync, readFileSync } from 'node:fs';
import {
  type Layout,
  type Member,
  type Parameter,
  type Reflection,
  type Resource,
  reflect,
} from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';

/** The comment lines of a listing, with their spacing made plain. */
function commentsOf(path: string) {
  const lines = readFileSync(path, 'latin1').split(/\r?\n/);
  return lines
    .filter((line) => line.startsWith('//'))
    .map((line) => line.slice(2).replace(';//', '; //').replace(/\s+/g, ' ').trim());
}

/** The rows of the table under a heading. */
function tableOf(comments: string[], heading: string) {
  const start = comments.indexOf(heading);
  if (start === -1) return [];
  const rows = comments.slice(start + 4, comments.indexOf('', start + 2));
  return rows.filter((row) => !row.startsWith('no ')).map((row) => row.split(' '));
}

/** The lines of one buffer's definition, less the braces that open it and its initial values. */
function definitionOf(comments: string[], heading: string) {
  const start = comments.indexOf(heading);
  expect(start, heading).not.toBe(-1);
  const lines = comments.slice(start + 1, comments.indexOf('}', start));
  return lines.filter((line) => !['', '{'].includes(line) && !/^(= )?0x/.test(line));
}

function declare(name: string, layout: Layout, offset: number, note: string): string[] {
  const declarator = `${name}${layout.elements ? `[${layout.elements}]` : ''}; // Offset: ${offset}${note}`;
  if (layout.members === undefined)
    return [`${layout.matrixOrder === 'row' ? 'row_major ' : ''}${layout.type} ${declarator}`];
  const members = layout.members.flatMap((member) => declare(member.name, member, offset + member.offset, ''));
  return [layout.type === 'struct' ? 'struct' : `struct ${layout.type}`, ...members, `} ${declarator}`];
}

const declareVariable = (member: Member) =>
  declare(member.name, member, member.offset, ` Size: ${member.size}${member.used ? '' : ' [unused]'}`);

function bindingRow({ name, class: resourceClass, kind, type, register, count, flags, sampleCount = '' }: Resource) {
  const access = resourceClass === 'uav' ? 'r/w' : 'r/o';
  const role = resourceClass === 'uav' ? 'UAV' : 'texture';
  const stack = /^(Append|Consume)/.exec(type)?.[1].toLowerCase();
  const format = /<(?:([us]norm) )?([a-z]+)(\d?)/.exec(type) ?? [];
  const shapes: Record<string, string[]> = {
    CBuffer: ['cbuffer', 'NA', 'NA'],
    TBuffer: ['tbuffer', 'NA', 'NA'],
    Sampler: [flags.includes('comparison') ? 'sampler_c' : 'sampler', 'NA', 'NA'],
    RawBuffer: [role, 'byte', access],
    StructuredBuffer: [role, 'struct', stack ?? (flags.includes('counter') ? 'r/w+cnt' : access)],
  };
  const dimension = kind
    .replace('TypedBuffer', 'buf')
    .replace('Texture', '')
    .toLowerCase()
    .replace(/ms(array)?/, `$1MS${sampleCount}`);
  const typed = [role, (format[1] ?? format[2]?.replace(/^int/, 'sint')) + format[3], dimension];
  return [name, ...(shapes[kind] ?? typed), register, count].join(' ');
}

function expectSignature(comments: string[], heading: string, parameters: Parameter[] = []) {
  const letters = (mask = 0) => [...'xyzw'].filter((_, bit) => mask & (1 << bit)).join('');
  const formats: Record<string, string> = { Float32: 'float', UInt32: 'uint', SInt32: 'int' };
  const theirs = tableOf(comments, heading).map((row) => {
    const [, name, index, mask, register, system, format, used] =
      /^(?:m\d:)?(\S+) (\d+) (N\/A|[xyzw ]+) (\S+) (\S+) (\S+) ?(.*)$/.exec(row.join(' ')) ?? [];
    const place = mask === 'N/A' ? [] : [mask.replaceAll(' ', ''), register, used.replaceAll(' ', '')];
    return [name, index, system !== 'NONE', format, ...place].join();
  });
  const ours = parameters.map(
    ({ semantic, index, register, mask, usedMask, systemValue, componentType, minPrecision }) => {
      const place = register === 0xffffffff ? [] : [letters(mask), register, letters(usedMask)];
      const format = minPrecision === 'Float16' ? 'min16f' : formats[componentType];
      return [semantic, index, systemValue !== undefined, format, ...place].join();
    },
  );
  expect(ours).toEqual(theirs);
}

function expectLinkage(comments: string[], { linkage }: Reflection) {
  expect(linkage?.instances.map(({ name, register, offset }) => [name, register, offset / 16].join()) ?? []).toEqual(
    tableOf(comments, 'Available Class Instances:').map(([name, , register, offset]) =>
      [name, register, offset].join(),
    ),
  );
  const declared = comments.filter((line) => line.startsWith('interface ')).map((line) => line.replace(/\[\d+\]/, ''));
  const ours = linkage?.interfaces.map(
    ({ type, name, slot, count }) => `interface ${type} ${name}; // Offset: ${slot} Size: ${count}`,
  );
  expect(ours?.sort() ?? []).toEqual(declared.sort());
}

const listings = corpusFiles(/\.listing\.txt$/).filter((path) => existsSync(path.replace(/listing\.txt$/, 'dxbc')));

test.each(listings)('agrees with the header of %s', (path) => {
  const comments = commentsOf(path);
  const reflection = reflect(readBytes(path.replace(/listing\.txt$/, 'dxbc')));
  const bindings = tableOf(comments, 'Resource Bindings:').map((row) =>
    row.join(' ').replace(/ (cb|[stu])(\d+ \d+)$/, ' $2'),
  );
  if (reflection.source !== 'RDEF') {
    // The file was assembled from its listing, and holds nothing of the comments but what the declarations repeat.
    expect(reflection.resources.map(bindingRow)).toEqual(bindings.map((row) => row.replace(/^\S+/, '')));
    return;
  }
  expect(reflection.resources.map(bindingRow)).toEqual(bindings);

  const elements = reflection.resources.filter(({ element }) => element !== undefined);
  const headings = comments.filter((line) => /^(cbuffer|tbuffer|Resource bind info for) \S+$/.test(line));
  expect(reflection.constantBuffers.length + elements.length).toBe(headings.length);
  for (const { name, class: bufferClass, members } of reflection.constantBuffers) {
    const heading = `${bufferClass === 'cbv' ? 'cbuffer' : 'tbuffer'} ${name}`;
    expect(members.flatMap(declareVariable)).toEqual(definitionOf(comments, heading));
  }
  for (const { name, stride, element } of elements) {
    const lines = declare('$Element', element as Layout, 0, ` Size: ${stride}`);
    expect(lines).toEqual(definitionOf(comments, `Resource bind info for ${name}`));
  }
  const defaults = reflection.constantBuffers.flatMap(({ members }) =>
    members.map(({ defaultBytes = '' }) => defaultBytes),
  );
  const words = comments.filter((line) => /^(= )?0x/.test(line)).flatMap((line) => line.match(/(?<=0x)\w{8}/g) ?? []);
  expect(defaults.join('')).toBe(words.map((word) => Buffer.from(word, 'hex').reverse().toString('hex')).join(''));

  expectSignature(comments, 'Input signature:', reflection.inputs);
  expectSignature(comments, 'Output signature:', reflection.outputs);
  expectSignature(comments, 'Patch Constant signature:', reflection.patchConstants);
  expectLinkage(comments, reflection);
  expect(comments).toContain(`Approximately ${reflection.instructionCounts?.total} instruction slots used`);
  expect(reflection.sampleFrequency ?? false).toBe(comments.includes('Pixel Shader runs at sample frequency'));
});
