import { DxError, enforceLimit, unlessDamaged } from '@dxcontainer/format';
import {
  createShaderNamer,
  openRootSignatures,
  openShaders,
  readSearchable,
  type Searchable,
  type Summary,
} from '@dxcontainer/operations';
import { describeFile } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { findNestedContainers } from '@dxcontainer/unpack';
import { fromYaml, mayBeYaml } from '@dxcontainer/yaml';
import { type Fault, faultsOf } from '../faults';
import { inspect } from './inspect';
import { optionsOf, type YamlChoices } from './yaml';

export interface Input {
  name: string;
  content: Blob | Uint8Array;
}

/** A shader with what the list shows of it. */
export interface Opened {
  name: string;
  bytes: Uint8Array;
  summary: Pick<Summary, 'kind' | 'stage' | 'shaderModel' | 'format' | 'problems'>;
  /** Whether it holds code that runs, which can be edited, or only a debug copy of it, as a PDB does. */
  code?: 'runs' | 'debug';
  /** The severity of its worst finding, unless that is a note. */
  severity?: 'error' | 'warning';
  /** Its row in the table, and all that the filter looks at. */
  searchable: Searchable;
  /** The text that it came from. While that has errors, `bytes` is empty. */
  yaml?: Uint8Array;
}

interface OpenedFiles {
  shaders: Opened[];
  failures: Fault[];
  skipped: number;
  /** A lone file that is a root signature's text, which belongs in the playground. */
  rootSignature?: string;
}

export function describeShader(name: string, view: Uint8Array): Opened {
  // A view would take its whole file along in every message.
  const bytes = view.length < view.buffer.byteLength ? view.slice() : view;
  const { summary, findings } = inspect(bytes);
  const { kind, stage, shaderModel, format, problems } = summary;
  const has = (...names: string[]): boolean => summary.parts.some((part) => names.includes(part.name));
  const code = has('DXIL', 'SHEX', 'SHDR') ? 'runs' : has('ILDB') ? 'debug' : undefined;
  const severity = (['error', 'warning'] as const).find((level) => findings.some((found) => found.severity === level));
  return {
    name,
    bytes,
    summary: { kind, stage, shaderModel, format, problems },
    code,
    severity,
    searchable: readSearchable(name, bytes),
  };
}

/** The shader that a text states, which has no bytes if the text has errors. */
const describeBuilt = (name: string, build: () => Uint8Array): Opened =>
  describeShader(name, unlessDamaged(build) ?? new Uint8Array());

export async function describeYaml(name: string, file: Blob, choices: YamlChoices): Promise<Opened> {
  const text = await file.text();
  return describeBuilt(name, () => fromYaml(text, optionsOf(choices)));
}

/** An effect or an FXC library has little to show but the containers inside it. */
function withNested(outer: Opened): Opened[] {
  if (outer.summary.kind !== 'effect' && outer.summary.kind !== 'fxc-library') return [outer];
  const nameOf = createShaderNamer();
  return [
    outer,
    ...findNestedContainers(outer.bytes).map((found) => describeShader(`${outer.name}/${nameOf(found)}`, found.bytes)),
  ];
}

function openFile(name: string, file: Uint8Array): Opened[] {
  if (mayBeYaml(file)) {
    return [{ ...describeBuilt(name.replace(/\.ya?ml$/i, ''), () => fromYaml(file)), yaml: file }];
  }
  return openShaders(file).flatMap((shader) =>
    withNested(describeShader(shader.name ? `${name}/${shader.name}` : name, shader.bytes)),
  );
}

export async function bytesOf({ content }: Input): Promise<Uint8Array> {
  if (!(content instanceof Blob)) return content;
  enforceLimit('containerBytes', content.size, 'bytes of a file');
  return new Uint8Array(await content.arrayBuffer());
}

function nothingIn(file: Uint8Array): DxError {
  const forms = 'container, PDB, C array, base64, hex, YAML or root signature';
  return new DxError('not-a-container', `found no ${forms}: the file is ${describeFile(file)}`);
}

/** The shaders in some files. Only a file that came alone, or that is named like a shader, must hold one. */
export async function openFiles(inputs: Input[], isAlone: boolean): Promise<OpenedFiles> {
  const result: OpenedFiles = { shaders: [], failures: [], skipped: 0 };
  for (const [index, read] of (await Promise.allSettled(inputs.map(bytesOf))).entries()) {
    const { name } = inputs[index];
    try {
      if (read.status === 'rejected') throw read.reason;
      const shaders = openFile(name, read.value);
      if (shaders.length > 0) result.shaders = result.shaders.concat(shaders);
      else if (isAlone && openRootSignatures(read.value, true).length > 0)
        result.rootSignature = decodeTextFile(read.value);
      else if (isAlone || /\.(cso|dxil|dxbc)$/i.test(name)) throw nothingIn(read.value);
      else result.skipped++;
    } catch (error) {
      result.failures.push({ ...faultsOf(error)[0], file: name });
    }
  }
  return result;
}
