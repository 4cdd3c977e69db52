import { type Body, debugField, type MetadataNode } from '@dxcontainer/bitcode';
import type { Diagnostic } from '@dxcontainer/format';
import type { RuleCode } from './codes';

/** A place in the HLSL that a module was compiled from. */
export interface SourceLine {
  file: string;
  line: number;
  column: number;
}

/** The thing in a module that breaks a rule. A rule about the whole module names nothing. */
export interface Site {
  /** The name of a function, declared or defined. */
  function?: string;
  /** An index into the `opcodes` of that function's body. */
  instruction?: number;
  /** Where that instruction starts, in bits from the start of the bitcode. */
  bitOffset?: number;
  /** The name of a global variable. */
  variable?: string;
  /** The `id` of a metadata node. */
  metadata?: number;
  /** Known for an instruction of a debug build. */
  source?: SourceLine;
}

/** A broken rule. Its message may hold names from the shader, which are not escaped. */
export interface Violation extends Diagnostic<RuleCode>, Site {}

function sourceOf(body: Body, instruction: number): SourceLine | undefined {
  const location = body.locations[instruction];
  if (location === undefined) return undefined;
  const file = debugField(location.scope, 'file');
  const name = typeof file === 'object' && file?.kind === 'node' ? debugField(file, 'filename') : undefined;
  return { file: typeof name === 'string' ? name : '', line: location.line, column: location.column };
}

/** The site of an instruction. */
export function atInstruction(body: Body, instruction: number): Site {
  const site = { function: body.function.name, instruction, bitOffset: body.bitOffsets[instruction] };
  const source = sourceOf(body, instruction);
  return source === undefined ? site : { ...site, source };
}

/** The site of a metadata node, where there is one. */
export function atNode(node: MetadataNode | undefined): Site {
  return node === undefined ? {} : { metadata: node.id };
}
