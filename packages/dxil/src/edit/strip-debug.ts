import {
  asCall,
  asString,
  dropUnusedGlobals,
  eraseInstruction,
  type IrModule,
  instructionsOf,
  type MetadataNode,
} from '@dxcontainer/bitcode';

/** Early compilers put the source under `llvm.dbg` too. */
const isDebugName = (name: string): boolean => /^(?:llvm\.dbg|dx\.source|dx\.dbg)\./.test(name);

const isDebugFlag = ({ operands }: MetadataNode): boolean =>
  ['Debug Info Version', 'Dwarf Version'].includes(asString(operands[1]) ?? '');

/** Whether a module holds debug data or source. Pass a `Module` or an `IrModule`. */
export function holdsDebugData({ namedMetadata }: { namedMetadata: ReadonlyMap<string, unknown> }): boolean {
  return [...namedMetadata.keys()].some(isDebugName);
}

/** Takes out of a module its source, its debug nodes, each instruction's place in the source, and the names of locals. */
export function stripDebugData(ir: IrModule): void {
  const { namedMetadata } = ir;
  for (const name of [...namedMetadata.keys()].filter(isDebugName)) namedMetadata.delete(name);
  const flags = namedMetadata.get('llvm.module.flags')?.filter((flag) => !isDebugFlag(flag)) ?? [];
  if (flags.length > 0) namedMetadata.set('llvm.module.flags', flags);
  else namedMetadata.delete('llvm.module.flags');
  for (const body of ir.bodies.values()) {
    for (const named of [...body.arguments, ...body.blocks]) named.name = '';
    body.attachments = body.attachments.filter(({ kind }) => kind !== 'dbg');
  }
  for (const instruction of instructionsOf(ir)) {
    if (asCall(instruction)?.callee.name.startsWith('llvm.dbg.')) eraseInstruction(instruction);
    instruction.name = '';
    instruction.location = undefined;
    instruction.attachments = instruction.attachments.filter(({ kind }) => !isDebugName(kind));
  }
  dropUnusedGlobals(ir);
}
