import { asTuple, asUnsigned, asValue, type Metadata, type MetadataNode } from '@dxcontainer/bitcode';
import { NodeTag, PropertyTag, readSubobjects, readTypeAnnotations, type TypeAnnotations } from '@dxcontainer/dxil';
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

const portRecordTag = 2;

/** The tags of a field's semantic and of its name. */
const textTags = [4, 6];

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, tag) => tag);

const knownTags = {
  'an entry point': upTo(PropertyTag.WaveSizeRange),
  'a signature element': upTo(3),
  'an SRV or UAV': Object.values(ResourceTag) as number[],
  'a cbuffer': [0],
  'a field annotation': upTo(13).slice(2),
  'a struct annotation': [0],
  'a payload annotation': [0],
  "a node's input or output": upTo(6),
  "a node's record": upTo(2),
};

function checkTags(context: Context, list: Metadata | undefined, owner: keyof typeof knownTags): void {
  const { report } = context;
  const known = knownTags[owner];
  context.spend(1 + (asTuple(list)?.length ?? 0));
  for (const [tag, value] of tagsIn(list)) {
    // A later value under the same tag hides this one from the reader of annotations.
    if (owner === 'a field annotation' && typeof value === 'string' && !textTags.includes(tag as number)) {
      report.add(
        'bad-metadata',
        `A field annotation has a string under the tag ${tag}, which takes none.`,
        atNode(asNode(list)),
      );
    }
    if (known.includes(tag as number)) continue;
    const range = known.length > 3 ? `${known[0]} to ${known.at(-1)}` : listOf(known, 'and');
    report.add(
      'unknown-tag',
      `The metadata of ${owner} has ${tag === undefined ? 'a tag that is no number' : `the tag ${tag}`}. The tags are ${range}.`,
      atNode(asNode(list)),
    );
  }
}

function checkTemplateArguments(context: Context, list: Metadata): void {
  const { report } = context;
  if (!context.hasModel(5))
    report.add(
      'unknown-tag',
      'This struct annotation has template arguments, which need Shader Model 6.5.',
      atNode(asNode(list)),
    );
  checkTags(context, list, 'a struct annotation');
  for (const argument of nodesIn(tagsIn(list)[0]?.[1])) {
    if ((asUnsigned(argument.operands[0]) ?? 0) > 1)
      report.add(
        'unknown-tag',
        'A template argument must start with 0 for a type or 1 for an integer.',
        atNode(argument),
      );
  }
}

function checkAnnotationList(context: Context, list: MetadataNode): void {
  const { report } = context;
  const kind = asUnsigned(list.operands[0]);
  if (kind !== 0 && kind !== 1) {
    const message = `A list of type annotations starts with ${kind}, but must start with 0 for structs or 1 for functions.`;
    report.add('bad-metadata', message, atNode(list), !context.hasModel(2));
    return;
  }
  for (let index = 1; index < list.operands.length; index += 2) {
    const [subject, record] = [asValue(list.operands[index]), asNode(list.operands[index + 1])];
    const items = record?.operands ?? [];
    if (record === undefined)
      report.add('bad-metadata', 'A list of type annotations has null where it needs a node.', atNode(list));
    if (subject?.type.kind !== 'struct') {
      for (const parameter of items) checkTags(context, asTuple(parameter)?.[1], 'a field annotation');
      continue;
    }
    const members = subject.type.elements.length;
    for (const field of items.slice(1, members + 1)) checkTags(context, field, 'a field annotation');
    if (items.length > members + 1) checkTemplateArguments(context, items[members + 1]);
  }
}

function checkPayloadAnnotations(context: Context, list: MetadataNode): void {
  const [kind, ...pairs] = list.operands;
  if (!context.hasModel(6))
    context.report.add('unknown-tag', 'Payload annotations need Shader Model 6.6.', atNode(list));
  else if (asUnsigned(kind) !== 0)
    context.report.add('unknown-tag', 'A list of payload annotations must start with 0.', atNode(list));
  for (const fields of pairs)
    for (const field of asTuple(fields) ?? []) checkTags(context, field, 'a payload annotation');
}

function checkEntryTags(context: Context, { operands }: MetadataNode): void {
  checkTags(context, operands[4], 'an entry point');
  for (const element of nodesIn(operands[2]).slice(0, 3).flatMap(nodesIn))
    checkTags(context, element.operands[10], 'a signature element');
  const ports = tagsIn(operands[4]).flatMap(([tag, list]) =>
    tag === NodeTag.Inputs || tag === NodeTag.Outputs ? nodesIn(list) : [],
  );
  for (const port of ports) {
    checkTags(context, port, "a node's input or output");
    checkTags(context, tagsIn(port).find(([tag]) => tag === portRecordTag)?.[1], "a node's record");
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
  const units = module.namedMetadata.get('llvm.dbg.cu');
  if (units !== undefined && module.source.origin.part === 'DXIL') {
    report.add(
      'debug-data',
      "The module that runs holds debug data, which DXC's validator allows only in the ILDB part.",
      atNode(units[0]),
    );
  }
  for (const record of module.namedMetadata.get('dx.entryPoints') ?? []) checkEntryTags(context, record);
  for (const list of module.namedMetadata.get('dx.dxrPayloadAnnotations') ?? []) checkPayloadAnnotations(context, list);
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
