import { type IrModule, type ModuleLines, sourceLines } from '@dxcontainer/bitcode';
import type { Finding } from '@dxcontainer/check';
import type { Place } from '@dxcontainer/format';

/** What a finding or an error concerns, by the names and numbers of the written module. */
export type Subject = Pick<Finding, 'function' | 'instruction' | 'variable' | 'metadata'>;

function lineOf(lines: ModuleLines, subject: Subject): number | undefined {
  const { instruction, metadata } = subject;
  const name = subject.function ?? subject.variable;
  const ofInstruction =
    name === undefined || instruction === undefined ? undefined : lines.instruction(name, instruction);
  return (
    ofInstruction ??
    (metadata === undefined ? undefined : lines.node(metadata)) ??
    (name === undefined ? undefined : lines.global(name))
  );
}

/** Gives a function that finds the line of a listing from which something in its module was parsed. */
export function placesInListing(ir: IrModule, text: string, file: string | undefined): (subject: Subject) => Place {
  let lines: ModuleLines | undefined;
  let texts: string[] | undefined;
  return (subject) => {
    lines ??= sourceLines(ir);
    const line = lineOf(lines, subject);
    if (!line) return { file };
    texts ??= text.split(/\r\n?|\n/);
    const lineText = texts[line - 1] ?? '';
    return { file, line, column: Math.max(lineText.search(/\S/), 0) + 1, lineText };
  };
}
