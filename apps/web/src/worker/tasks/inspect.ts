import { checkShader, type Finding } from '@dxcontainer/check';
import { type CodeLanguage, codeLanguages, generateBufferCode } from '@dxcontainer/codegen';
import { attempt, DxError, diagnosticOf, unlessDamaged } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { printStageFacts, readShaderSources, type Summary, summarise, summaryFacts } from '@dxcontainer/operations';
import { decodeTextFile } from '@dxcontainer/reader/text';
import {
  type ConstantBuffer,
  type Member,
  printJson,
  type Resource,
  reflect,
  type Subobject,
} from '@dxcontainer/reflect';
import type { SentText } from '../sent-text';
import { readPartly } from './readable';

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
    return {
      summary: { kind: 'no-program', size: bytes.length, parts: [], problems: [diagnosticOf(summary)] },
      facts: [],
      findings,
    };
  }
  const library = summary.stage === 'library' ? unlessDamaged(() => readPartly(bytes, reflect)) : undefined;
  return {
    summary,
    // A file whose program was lost is not known to be one without a program.
    facts: summaryFacts(summary).filter(
      ([label]) => label !== 'Kind' || summary.kind === 'shader' || summary.problems.length === 0,
    ),
    findings,
    functionFacts: summary.functions?.map(printStageFacts),
    subobjects: library?.subobjects,
  };
}

/** A constant buffer, or one element of a structured buffer. */
export interface BufferLayout {
  source: ConstantBuffer | Resource;
  size: number;
  /** There are none where the file does not keep the layout. */
  members: Member[];
  isStructured?: boolean;
  /** The name by which `specialize` knows each member. Only those of a constant buffer can be set. */
  paths?: string[];
}

function pathsOf(buffer: ConstantBuffer, resources: Resource[]): string[] | undefined {
  const { name, members } = buffer;
  if (buffer.class !== 'cbv') return undefined;
  // Of an array of buffers, the first is the one that is drawn.
  const isArray = resources.some(
    (resource) => resource.class === 'cbv' && resource.name === name && resource.count !== 1,
  );
  const path = `${name}${isArray ? '[0]' : ''}`;
  // A `ConstantBuffer<T>` has one member of its own name, which a path does not repeat.
  if (members.length === 1 && members[0].members && members[0].name === name) return [path];
  return members.map((member) => `${path}.${member.name}`);
}

export function listBuffers(bytes: Uint8Array): { buffers: BufferLayout[]; languages: [CodeLanguage, string][] } {
  const { constantBuffers, resources } = readPartly(bytes, reflect);
  const structured = resources.flatMap((source): BufferLayout[] => {
    const { element, stride = 0, kind } = source;
    const members = element ? (element.members ?? [{ ...element, name: 'element', offset: 0 }]) : [];
    return element || kind === 'StructuredBuffer' ? [{ source, size: stride, members, isStructured: true }] : [];
  });
  const buffers = constantBuffers.map(
    (source): BufferLayout => ({
      source,
      size: source.size,
      members: source.members,
      paths: pathsOf(source, resources),
    }),
  );
  const languages = Object.entries(codeLanguages).map(([key, { title }]): [CodeLanguage, string] => [
    key as CodeLanguage,
    title,
  ]);
  return { buffers: [...buffers, ...structured], languages };
}

export function printBufferCode(buffer: BufferLayout['source'], language: CodeLanguage): SentText {
  return { text: encodeUtf8(generateBufferCode(buffer, { language }) ?? '// The file does not keep this layout.') };
}

export function printReflection(bytes: Uint8Array): SentText {
  return { text: encodeUtf8(printJson(readPartly(bytes, reflect))) };
}

export function listSources(bytes: Uint8Array): { files: (SentText & { name: string })[]; arguments: string[] } {
  const { files = [], arguments: words = [] } = readShaderSources(bytes) ?? {};
  return {
    files: files.map(({ name, content }) => ({
      name,
      text: encodeUtf8(decodeTextFile(content)),
      saved: content.slice(),
    })),
    arguments: words,
  };
}
