import type { Part, TextSink } from '@dxcontainer/format';
import { type Container, findPart, readStatistics } from '@dxcontainer/reader';
import { exactWords, programPartName, readSm5Declarations } from '@dxcontainer/sm5';
import { Comments } from '../comments';
import { printHeader } from './header';
import { printLevel9Programs } from './level9';
import { printProgram } from './program';

/** Prints the listing that FXC 10.1 gives for a Shader Model 4.0 to 5.1 container, or the exact one for assembling. */
export function printSm5Listing(
  container: Pick<Container, 'parts'>,
  part: Part,
  sink: TextSink,
  isExact = false,
): void {
  const declarations = readSm5Declarations(part);
  if (isExact) {
    const comments = new Comments(sink);
    comments.lines(exactWords.mark);
    if (part.name !== programPartName(declarations)) comments.lines(`${exactWords.partName} ${part.name}`);
  }
  printHeader(sink, container, declarations);
  // Those programs cannot be assembled.
  if (!isExact) printLevel9Programs(sink, container);
  printProgram(sink, part, declarations, isExact);
  const statisticsPart = findPart(container, 'STAT');
  const slots = statisticsPart === undefined ? 0 : readStatistics(statisticsPart).instructionCount;
  new Comments(sink, statisticsPart).lines(`Approximately ${slots} instruction slots used`);
}
