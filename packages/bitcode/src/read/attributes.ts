import { type Bitstream, endOfBlock } from '../bitstream/reader';
import { AttributeForm, attributeKeywords, functionTarget } from '../codes/attributes';
import type { Attribute, AttributeList } from '../model/value';

/** Attributes with their target: 0 for the result, a parameter counted from 1, or all ones for the function. */
export type AttributeGroups = Map<number, { target: number; attributes: Attribute[] }>;

function readGroup(stream: Bitstream): Attribute[] {
  const { fields, length } = stream;
  const attributes: Attribute[] = [];
  let at = 2;
  const readText = (): string => {
    const start = at;
    while (at < length && fields[at] !== 0) at++;
    return stream.text(start, at++);
  };
  while (at < length) {
    const form = fields[at++];
    if (form === AttributeForm.Keyword || form === AttributeForm.KeywordWithNumber) {
      stream.need(at + 1 + form);
      const name = attributeKeywords[fields[at] - 1] ?? `attribute${fields[at]}`;
      attributes.push({
        name,
        isQuoted: false,
        value: form === AttributeForm.Keyword ? undefined : stream.wide(at + 1),
      });
      at += 1 + form;
    } else if (form === AttributeForm.Quoted || form === AttributeForm.QuotedWithText) {
      attributes.push({
        name: readText(),
        isQuoted: true,
        value: form === AttributeForm.Quoted ? undefined : readText(),
      });
    } else stream.refuse(`an attribute of the form ${form}`);
  }
  return attributes;
}

/** Reads the block of attribute groups into `groups`. */
export function readAttributeGroups(stream: Bitstream, groups: AttributeGroups): void {
  stream.enterBlock();
  while (stream.nextRecord() !== endOfBlock) {
    stream.need(2);
    groups.set(stream.fields[0], { target: stream.fields[1], attributes: readGroup(stream) });
  }
}

/** Reads the block of attribute lists, each of which names its groups, into `lists`. */
export function readAttributeLists(stream: Bitstream, groups: AttributeGroups, lists: AttributeList[]): void {
  stream.enterBlock();
  while (stream.nextRecord() !== endOfBlock) {
    const list: AttributeList = { function: [], result: [], parameters: new Map() };
    for (let field = 0; field < stream.length; field++) {
      const id = stream.fields[field];
      const { target, attributes } = groups.get(id) ?? stream.fail(`there is no attribute group ${id}`);
      if (target === functionTarget) list.function = attributes;
      else if (target === 0) list.result = attributes;
      else list.parameters.set(target - 1, attributes);
    }
    stream.add(lists, list, 'attribute lists');
  }
}
