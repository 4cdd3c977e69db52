import { DxError, type Part, type TextSink } from '@dxcontainer/format';
import { type Container, findPart, readStatistics } from '@dxcontainer/reader';
import { readSm5Declarations } from '@dxcontainer/sm5';
import { Comments } from '../comments';
import { printHeader } from './header';
import { printLevel9Programs } from './level9';
import { printProgram } from './program';

/** What to print of a Shader Model 4 or 5 container. */
export interface Sm5ListingOptions {
  /** The name of the part that holds the program. By default SHEX, else SHDR. */
  part?: string;
}

function findProgram(container: Pick<Container, 'parts'>, name: string | undefined): Part {
  const names = name === undefined ? ['SHEX', 'SHDR'] : [name];
  const part = findPart(container, ...names);
  if (part === undefined)
    throw new DxError('no-program', `the container has no ${names.join(' or ')} part`, { offset: 0 });
  return part;
}

/** Prints the listing that FXC 10.1 gives for a Shader Model 4.0 to 5.1 container. */
export function printSm5Listing(
  container: Pick<Container, 'parts'>,
  sink: TextSink,
  options: Sm5ListingOptions = {},
): void {
  const part = findProgram(container, options.part);
  const declarations = readSm5Declarations(part);
  printHeader(sink, container, declarations);
  printLevel9Programs(sink, container);
  printProgram(sink, part, declarations);
  const statisticsPart = findPart(container, 'STAT');
  const slots = statisticsPart === undefined ? 0 : readStatistics(statisticsPart).instructionCount;
  new Comments(sink, statisticsPart).lines(`Approximately ${slots} instruction slots used`);
}
