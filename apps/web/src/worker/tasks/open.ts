import { attempt, DxError, enforceLimit } from '@dxcontainer/format';
import { createShaderNamer, openRootSignatures, openShaders } from '@dxcontainer/operations';
import { decodeTextFile, identify } from '@dxcontainer/reader';
import { findNestedContainers } from '@dxcontainer/unpack';
import { fromYaml } from '@dxcontainer/yaml';
import { faultsOf } from '../faults';
import { inspect } from './inspect';

export interface Input {
  name: string;
  content: Blob | Uint8Array;
}

/** A shader with what the list shows of it. */
export interface Opened {
  name: string;
  bytes: Uint8Array;
  stage?: string;
  model?: string;
  /** The severity of its worst finding, unless that is a note. */
  severity?: 'error' | 'warning';
  /** What the filter searches, in lower case. */
  keywords: string;
  /** The text that it came from. While that has errors, `bytes` is empty. */
  yaml?: Uint8Array;
}

interface OpenedFiles {
  shaders: Opened[];
  failures: { message: string }[];
  skipped: number;
  /** A lone file that is a root signature's text, which belongs in the playground. */
  rootSignature?: string;
}

function describe(name: string, bytes: Uint8Array, yaml?: Uint8Array): Opened {
  const { summary, findings } = inspect(bytes);
  const { stage = summary.kind, shaderModel: model, entryPoint, shaderHash, resources = [], functions = [] } = summary;
  const severity = (['error', 'warning'] as const).find((level) => findings.some((found) => found.severity === level));
  const names = [...resources, ...functions].map((named) => named.name);
  const keywords = [name, stage, model, severity, entryPoint, shaderHash, ...names].join(' ').toLowerCase();
  // A view would take its whole file along in every message.
  const isView = bytes.length < bytes.buffer.byteLength;
  return { name, bytes: isView ? bytes.slice() : bytes, stage, model, severity, keywords, yaml };
}

/** An effect or an FXC library has little to show but the containers inside it. */
function withNested(outer: Opened): Opened[] {
  if (outer.stage !== 'effect' && outer.stage !== 'fxc-library') return [outer];
  const nameOf = createShaderNamer();
  return [
    outer,
    ...findNestedContainers(outer.bytes).map((found) => describe(`${outer.name}/${nameOf(found)}`, found.bytes)),
  ];
}

function openFile(name: string, file: Uint8Array): Opened[] {
  const start = identify(file) === 'unknown' ? decodeTextFile(file.subarray(0, 65_536)) : '';
  if (/^(---\s+!dxcontainer|Header:)/m.test(start)) {
    const built = attempt(() => fromYaml(file));
    return [describe(name.replace(/\.ya?ml$/i, ''), built instanceof DxError ? new Uint8Array() : built, file)];
  }
  return openShaders(file).flatMap((shader) =>
    withNested(describe(shader.name ? `${name}/${shader.name}` : name, shader.bytes)),
  );
}

export async function bytesOf({ content }: Input): Promise<Uint8Array> {
  if (!(content instanceof Blob)) return content;
  enforceLimit('containerBytes', content.size, 'bytes of a file');
  return new Uint8Array(await content.arrayBuffer());
}

/** The shaders in some files. Only a file that came alone must hold one. */
export async function openFiles(inputs: Input[], isAlone: boolean): Promise<OpenedFiles> {
  const result: OpenedFiles = { shaders: [], failures: [], skipped: 0 };
  for (const [index, read] of (await Promise.allSettled(inputs.map(bytesOf))).entries()) {
    const { name } = inputs[index];
    try {
      if (read.status === 'rejected') throw read.reason;
      const shaders = openFile(name, read.value);
      if (shaders.length > 0) result.shaders = result.shaders.concat(shaders);
      else if (!isAlone) result.skipped++;
      else if (openRootSignatures(read.value, true).length > 0) result.rootSignature = decodeTextFile(read.value);
      else
        throw new DxError('not-a-container', 'found no container, PDB, C array, base64, hex, YAML or root signature');
    } catch (error) {
      result.failures.push({ message: `${name}: ${faultsOf(error)[0].message}` });
    }
  }
  return result;
}
