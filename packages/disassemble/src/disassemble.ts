import { DxError, expectObject, type Part, TextBuffer, type TextSink } from '@dxcontainer/format';
import { type Container, findPart, findProgramPart, holdsModule, type Shader } from '@dxcontainer/reader';
import { noProgramError, viewShader } from '@dxcontainer/reflect';
import { printDxilListing } from './dxil';
import type { DisassembleOptions } from './options';
import { printSm5Listing } from './sm5';

const isSm5 = ({ name }: Part): boolean => name === 'SHEX' || name === 'SHDR';

function chooseProgram(container: Pick<Container, 'parts'>, name: string | undefined): Part {
  const running = findProgramPart(container);
  if (running === undefined && name === undefined) throw noProgramError(container);
  const holdsCode = (part: Part): boolean => part === running || isSm5(part) || holdsModule(part);
  const part = name === undefined ? running : findPart(container, name, name.toUpperCase());
  if (part !== undefined && holdsCode(part)) return part;
  const names = container.parts.filter(holdsCode).map((each) => each.name);
  throw new DxError('no-part', `no part named ${name} holds code; those that do are: ${names.join(', ') || 'none'}`, {
    offset: 0,
  });
}

/**
 * Prints the listing that a shader's own compiler gives. The shader is a container, a bare program part or bitcode.
 * A sink takes the text piece by piece, with the kind of each token and the bytes that each line shows.
 *
 * @example
 * const text = new TextBuffer();
 * disassemble(bytes, text, { function: 'main' });
 *
 * @throws DxError for damage, and `no-part` or `no-function` when an option names what the shader lacks.
 */
export function disassemble(shader: Shader, sink: TextSink, options: DisassembleOptions = {}): void {
  expectObject(sink, 'sink');
  const container = viewShader(shader);
  const program = chooseProgram(container, options.part);
  if (!isSm5(program)) printDxilListing(container, program, sink, options);
  else if (options.function === undefined) printSm5Listing(container, program, sink, options.exact === true);
  else
    throw new DxError('no-function', 'a Shader Model 4 or 5 program has no named functions', {
      part: program.name,
      offset: program.offset,
    });
}

/** The listing of `disassemble`, as a string. */
export function printListing(shader: Shader, options?: DisassembleOptions): string {
  const text = new TextBuffer();
  disassemble(shader, text, options);
  return text.toString();
}
