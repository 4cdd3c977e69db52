import { DxError } from '@dxcontainer/format';
import { printString } from '@dxcontainer/ir-text';
import type { BitstreamWriter } from '../bitstream/writer';
import { AttributeForm, attributeNumber, functionTarget } from '../codes/attributes';
import { Block, SingleCode } from '../codes/records';
import type { Attribute, AttributeList } from '../model/value';
import { startBlock } from './abbreviations';

function addAttribute(writer: BitstreamWriter, { name, isQuoted, value }: Attribute): void {
  if (isQuoted) {
    writer.add(value ? AttributeForm.QuotedWithText : AttributeForm.Quoted);
    writer.addText(value ? `${name}\0${value}\0` : `${name}\0`);
    return;
  }
  const number = attributeNumber(name);
  if (number === undefined) throw new DxError('ir-invalid', `LLVM 3.7 has no attribute ${printString(name)}`);
  writer.add(value === undefined ? AttributeForm.Keyword : AttributeForm.KeywordWithNumber);
  writer.add(number);
  if (value !== undefined) writer.addWide(BigInt(value));
}

/** Numbers lists of attributes, and the groups that they are made of, from 1. Equal ones share a number. */
export class AttributeNumbering {
  private readonly groups = new Map<string, { number: number; target: number; attributes: Attribute[] }>();
  private readonly lists = new Map<string, { number: number; groups: number[] }>();
  private readonly numbers = new Map<AttributeList, number>();

  /** The number of a list, or 0 for none. */
  of(list: AttributeList | undefined): number {
    if (list === undefined) return 0;
    const number = this.numbers.get(list) ?? this.addList(list);
    this.numbers.set(list, number);
    return number;
  }

  /** Writes the block of groups and the block of lists. */
  write(writer: BitstreamWriter): void {
    if (this.lists.size === 0) return;
    startBlock(writer, Block.AttributeGroups);
    for (const { number, target, attributes } of this.groups.values()) {
      writer.add(number);
      writer.add(target);
      for (const attribute of attributes) addAttribute(writer, attribute);
      writer.emit(SingleCode.AttributeGroup);
    }
    writer.endBlock();
    startBlock(writer, Block.AttributeLists);
    for (const { groups } of this.lists.values()) {
      for (const group of groups) writer.add(group);
      writer.emit(SingleCode.AttributeList);
    }
    writer.endBlock();
  }

  private addList(list: AttributeList): number {
    const groups: number[] = [];
    const add = (target: number, attributes: Attribute[]): void => {
      if (attributes.length === 0) return;
      const key = JSON.stringify([target, attributes.map(({ name, isQuoted, value }) => [name, isQuoted, `${value}`])]);
      const group = this.groups.get(key) ?? { number: this.groups.size + 1, target, attributes };
      this.groups.set(key, group);
      groups.push(group.number);
    };
    add(0, list.result);
    for (const [index, attributes] of [...list.parameters].sort(([left], [right]) => left - right))
      add(index + 1, attributes);
    add(functionTarget, list.function);
    if (groups.length === 0) return 0;
    const known = this.lists.get(groups.join()) ?? { number: this.lists.size + 1, groups };
    this.lists.set(groups.join(), known);
    return known.number;
  }
}
