import { instructionsOf } from '../ir/blocks';
import type { IrModule } from '../ir/model';
import { LineTables, type ModuleLines } from '../model/lines';
import { Numbering } from './numbering';
import { globalsOf } from './values';

/** For a module that `parseIr` made: the line of its text for each thing of the module that `writeIr` writes. */
export function sourceLines(ir: IrModule): ModuleLines {
  const lines = new LineTables();
  for (const global of globalsOf(ir)) lines.globals.set(global.name, ir.lines.get(global));
  for (const [{ name }, body] of ir.bodies)
    lines.instructions.set(
      name,
      instructionsOf(body).map(({ line }) => line),
    );
  for (const [id, item] of new Numbering(ir).metadata.list.entries()) {
    if (typeof item !== 'string' && item.kind === 'node') lines.nodes.set(id, ir.lines.get(item));
  }
  return lines;
}
