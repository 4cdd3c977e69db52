import { type Part, printable, signatureVersions, type TextSink } from '@dxcontainer/format';
import { type Container, findPart, readStatistics } from '@dxcontainer/reader';
import { exactWords, programPartName, readSm5Declarations, type Sm5Declarations } from '@dxcontainer/sm5';
import { Comments } from '../comments';
import { printHeader } from './header';
import { printLevel9Programs } from './level9';
import { printProgram } from './program';

/** The parts that `assemble` builds from a listing. */
const isAssembled = (name: string): boolean =>
  name in signatureVersions || ['SHDR', 'SHEX', 'SFI0', 'STAT'].includes(name);

/** What an exact listing says of itself, for `assemble`. */
function printExactNotes(
  out: Comments,
  { parts }: Pick<Container, 'parts'>,
  program: Part,
  declarations: Sm5Declarations,
): void {
  out.lines(exactWords.mark);
  if (program.name !== programPartName(declarations)) out.lines(`${exactWords.partName} ${program.name}`);
  const others = new Set(parts.map(({ name }) => name).filter((name) => !isAssembled(name)));
  if (others.size > 0) out.lines(`${exactWords.otherParts} ${printable([...others].join(', '))}`);
}

/** Prints the listing that FXC 10.1 gives for a Shader Model 4.0 to 5.1 container, or the exact one for assembling. */
export function printSm5Listing(
  container: Pick<Container, 'parts'>,
  part: Part,
  sink: TextSink,
  isExact = false,
): void {
  const declarations = readSm5Declarations(part);
  if (isExact) printExactNotes(new Comments(sink), container, part, declarations);
  printHeader(sink, container, declarations);
  // Those programs cannot be assembled.
  if (!isExact) printLevel9Programs(sink, container);
  printProgram(sink, part, declarations, isExact);
  const statisticsPart = findPart(container, 'STAT');
  const slots = statisticsPart === undefined ? 0 : readStatistics(statisticsPart).instructionCount;
  new Comments(sink, statisticsPart).lines(`Approximately ${slots} instruction slots used`);
}
