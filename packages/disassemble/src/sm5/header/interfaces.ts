import { type Interfaces, printable } from '@dxcontainer/format';
import type { Column, Comments } from '../../comments';

const classColumns: readonly Column[] = [
  ['Name', -30],
  ['ID', 4],
  ['CB Stride', 9],
  ['Texture', 7],
  ['Sampler', 7],
];
const instanceColumns: readonly Column[] = [
  ['Name', -27],
  ['Type', 4],
  ['CB', 2],
  ['CB Offset', 9],
  ['Texture', 7],
  ['Sampler', 7],
];
const slotRule = '+----------+---------+---------------------------------------';
const absent = 0xffff;

const orDash = (value: number): string | number => (value === absent ? '-' : value);
const printIds = (ids: readonly number[]): string => ids.map((id) => String(id).padEnd(5)).join('');

function printSlots(out: Comments, { slotCount, slots }: Interfaces): void {
  out.lines('', `Interface slots, ${slotCount} total:`, '', '            Slots', slotRule);
  let first = 0;
  for (const { span, classIds, tableIds } of slots) {
    const range = String(first).padStart(4) + (span > 1 ? `-${first + span - 1}` : '');
    out.lines(`| Type ID  |${range.padEnd(9)}|${printIds(classIds)}`);
    out.lines(`| Table ID |         |${printIds(tableIds)}`, slotRule);
    first += span;
  }
}

/** Prints the classes, instances and slots of dynamic shader linkage. */
export function printInterfaces(out: Comments, interfaces: Interfaces): void {
  const { classes, instances, slots } = interfaces;
  if (classes.length > 0) {
    out.lines('', 'Available Class Types:', '');
    out.tableHead(classColumns);
    for (const [id, { name, constantBufferStride, textureCount, samplerCount }] of classes.entries()) {
      out.row(classColumns, printable(name), id, constantBufferStride, textureCount, samplerCount);
    }
  }
  if (instances.length > 0) {
    out.lines('', 'Available Class Instances:', '');
    out.tableHead(instanceColumns);
    for (const { name, elements, classId, constantBuffer, constantBufferOffset, texture, sampler } of instances) {
      const place = constantBuffer === absent ? ['-', '-'] : [constantBuffer, constantBufferOffset];
      const label = printable(name) + (elements > 1 ? `[${elements}]` : '');
      out.row(instanceColumns, label, classId, ...place, orDash(texture), orDash(sampler));
    }
  }
  if (slots.length > 0) printSlots(out, interfaces);
}
