import { checkShader, type Finding } from '@dxcontainer/check';
import { type CodeOptions, generateBufferCode } from '@dxcontainer/codegen';
import { attempt, DxError } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { printStageFacts, readShaderSources, type Summary, summarise, summaryFacts } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader';
import {
  type ConstantBuffer,
  type Member,
  printJson,
  type Resource,
  reflect,
  type Subobject,
} from '@dxcontainer/reflect';
import type { StyledText } from '../../code/styled-text';
import { readableParts } from './readable';

export interface Inspection {
  summary: Summary;
  facts: [label: string, text: string][];
  findings: Finding[];
  /** The stage facts of each of a library's functions. */
  functionFacts?: string[];
  subobjects?: Subobject[];
}

/** All that can be read of a file, however damaged it is. */
export function inspect(bytes: Uint8Array): Inspection {
  const findings = checkShader(bytes);
  const summary = attempt(() => summarise(bytes));
  if (summary instanceof DxError) {
    return { summary: { kind: 'no-program', size: bytes.length, parts: [], problems: [] }, facts: [], findings };
  }
  const library = summary.stage === 'library' ? attempt(() => reflect(readableParts(bytes))) : undefined;
  return {
    summary,
    facts: summaryFacts(summary),
    findings,
    functionFacts: summary.functions?.map(printStageFacts),
    subobjects: library instanceof DxError ? undefined : library?.subobjects,
  };
}

/** A constant buffer, or one element of a structured buffer. */
export interface BufferLayout {
  source: ConstantBuffer | Resource;
  size: number;
  members: Member[];
}

export function listBuffers(bytes: Uint8Array): { buffers: BufferLayout[]; lacksLayouts: boolean } {
  const { constantBuffers, resources, absent } = reflect(readableParts(bytes));
  const structured = resources.flatMap((source): BufferLayout[] => {
    const { element, stride = 0 } = source;
    const members = element && (element.members ?? [{ ...element, name: 'element', offset: 0 }]);
    return members ? [{ source, size: stride, members }] : [];
  });
  const buffers = constantBuffers.map((source) => ({ source, size: source.size, members: source.members }));
  return { buffers: [...buffers, ...structured], lacksLayouts: absent.includes('layouts') };
}

export function printBufferCode(buffer: BufferLayout['source'], language: CodeOptions['language']): StyledText {
  return { text: encodeUtf8(generateBufferCode(buffer, { language }) ?? '// The file does not keep this layout.') };
}

export function printReflection(bytes: Uint8Array): StyledText {
  return { text: encodeUtf8(printJson(reflect(readableParts(bytes)))) };
}

export function listSources(bytes: Uint8Array): { files: (StyledText & { name: string })[]; arguments: string[] } {
  const { files = [], arguments: words = [] } = readShaderSources(bytes) ?? {};
  return {
    files: files.map(({ name, content }) => ({ name, text: encodeUtf8(decodeTextFile(content)) })),
    arguments: words,
  };
}
