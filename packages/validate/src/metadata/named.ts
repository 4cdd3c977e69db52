import { asTuple, asUnsigned, asValue, type Metadata, type MetadataNode } from '@dxcontainer/bitcode';
import { PropertyTag, readSubobjects, readTypeAnnotations, type TypeAnnotations } from '@dxcontainer/dxil';
import { ResourceClass } from '@dxcontainer/format';
import { ResourceTag } from '@dxcontainer/resource-types';
import type { Context } from '../context';
import { atNode } from '../violation';
import { listOf, quoted } from '../words';
import { asNode, nodesIn, tagsIn } from './records';

const knownNames = new Set(
  Object.entries({
    dx: 'version valver shaderModel entryPoints resources typeAnnotations viewIdState counters subobjects rootSignature dxrPayloadAnnotations targetTypes',
    'dx.source': 'contents defines mainFileName args',
    llvm: 'ident dbg.cu used bitsets module.flags',
  }).flatMap(([prefix, names]) => names.split(' ').map((name) => `${prefix}.${name}`)),
);

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, tag) => tag);

const knownTags = {
  'an entry point': upTo(PropertyTag.GroupSharedLimit),
  'a signature element': upTo(3),
  'an SRV or UAV': Object.values(ResourceTag) as number[],
  'a cbuffer': [0],
  'a field annotation': upTo(13),
};

function checkTags({ report }: Context, list: Metadata | undefined, owner: keyof typeof knownTags): void {
  const known = knownTags[owner];
  for (const [tag] of tagsIn(list)) {
    if (known.includes(tag as number)) continue;
    const range = known.length > 3 ? `0 to ${known.at(-1)}` : listOf(known, 'and');
    report.add(
      'unknown-tag',
      `The metadata of ${owner} has the tag ${tag}. The tags are ${range}.`,
      atNode(asNode(list)),
    );
  }
}

function checkAnnotationList(context: Context, list: MetadataNode): void {
  const { report } = context;
  const kind = asUnsigned(list.operands[0]);
  if (kind !== 0 && kind !== 1) {
    const message = `A list of type annotations starts with ${kind}, but must start with 0 for structs or 1 for functions.`;
    report.add('bad-metadata', message, atNode(list));
    return;
  }
  for (let index = 1; index < list.operands.length; index += 2) {
    const [subject, record] = [asValue(list.operands[index]), asNode(list.operands[index + 1])];
    const items = record?.operands ?? [];
    if (subject?.type.kind !== 'struct') {
      for (const parameter of items) checkTags(context, asTuple(parameter)?.[1], 'a field annotation');
      continue;
    }
    const members = subject.type.elements.length;
    for (const field of items.slice(1, members + 1)) checkTags(context, field, 'a field annotation');
    if (items.length > members + 1 && !context.hasModel(5)) {
      const message = 'This struct annotation has template arguments, which need Shader Model 6.5.';
      report.add('unknown-tag', message, atNode(record));
    }
  }
}

/** Checks that the module's lists of metadata and their tags are known. Returns its annotations, if they can be read. */
export function checkNamedMetadata(context: Context): TypeAnnotations | undefined {
  const { module, report } = context;
  for (const [name, nodes] of module.namedMetadata) {
    if (knownNames.has(name)) continue;
    report.add(
      'unknown-metadata',
      `The named metadata ${quoted(name)} is no part of DXIL. Remove it.`,
      atNode(nodes[0]),
    );
  }
  for (const record of module.namedMetadata.get('dx.entryPoints') ?? []) {
    checkTags(context, record.operands[4], 'an entry point');
    for (const element of nodesIn(record.operands[2]).flatMap(nodesIn)) {
      checkTags(context, element.operands[10], 'a signature element');
    }
  }
  for (const [{ type }, record] of context.resourceRecords) {
    if (type.resourceClass === ResourceClass.Sampler) continue;
    checkTags(
      context,
      record.operands.at(-1),
      type.resourceClass === ResourceClass.CBuffer ? 'a cbuffer' : 'an SRV or UAV',
    );
  }
  report.reading('bad-metadata', () => readSubobjects(module));
  const lists = module.namedMetadata.get('dx.typeAnnotations') ?? [];
  const annotations = report.reading('bad-metadata', () => readTypeAnnotations(module), atNode(lists[0]));
  if (annotations !== undefined) for (const list of lists) checkAnnotationList(context, list);
  return annotations;
}
