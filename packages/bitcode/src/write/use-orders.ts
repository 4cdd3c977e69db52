import type { BitstreamWriter } from '../bitstream/writer';
import { Block, SubjectCode } from '../codes/records';
import type { BasicBlock, IrBody } from '../ir/model';
import { startBlock } from './abbreviations';

/** The place in `listed` of each of `actual`, or undefined when they hold different blocks. */
function placesOf(actual: readonly BasicBlock[], listed: readonly BasicBlock[]): number[] | undefined {
  if (actual.length !== listed.length) return undefined;
  const free = new Map<BasicBlock, number[]>(listed.map((block) => [block, []]));
  for (let place = listed.length - 1; place >= 0; place--) free.get(listed[place])?.push(place);
  const places = actual.map((block) => free.get(block)?.pop() ?? -1);
  return places.includes(-1) ? undefined : places;
}

/** Saves the order of each block's predecessors, where a reader would otherwise list them in another. */
export function writeUseOrders(writer: BitstreamWriter, { blocks }: IrBody): void {
  if (!blocks.some(({ listedPredecessors }) => listedPredecessors !== undefined)) return;
  const predecessors = blocks.map((): BasicBlock[] => []);
  // A reader lists the last branch first.
  for (const block of blocks.toReversed()) {
    for (const target of block.last?.blocks ?? []) predecessors[target.number].push(block);
  }
  const orders = blocks.flatMap(({ number, listedPredecessors }) => {
    const places = listedPredecessors && placesOf(predecessors[number], listedPredecessors);
    return places?.some((place, index) => place !== index) ? [[...places, number]] : [];
  });
  if (orders.length === 0) return;
  startBlock(writer, Block.UseLists);
  for (const fields of orders) {
    for (const field of fields) writer.add(field);
    writer.emit(SubjectCode.Block);
  }
  writer.endBlock();
}
