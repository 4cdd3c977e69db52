import { checkAgainstRootSignature, checkShader, type PipelineInput } from '@dxcontainer/check';
import { attempt, DxError, type RootSignature, RootSignatureVersion, unlessDamaged } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  compileRootSignatureMetadata,
  deriveRootSignature,
  listRootSignatures,
  profileOf,
  readRootSignatures,
  writeRootSignatureContainer,
} from '@dxcontainer/operations';
import { reflect, reflectOutline } from '@dxcontainer/reflect';
import { printRootSignature } from '@dxcontainer/root-signature';
import { nameResource } from '../../ui/format';
import { type Fault, faultsOf } from '../faults';
import type { SentText } from '../sent-text';
import { splitDefinitions } from './definitions';
import { type Diagram, drawDiagram, type Served } from './diagram';
import { readPartly } from './readable';

/** How a shader fits a root signature. Damage counts against it, since what was lost may not fit. */
function fit(bytes: Uint8Array, signature: RootSignature, shader: number): { findings: Fault[]; served: Served[] } {
  const result = attempt(() =>
    readPartly(bytes, (container) => {
      const { findings, servedBy } = checkAgainstRootSignature(container, signature);
      const { resources = [] } = reflectOutline(container).outline;
      const served = resources.map(
        (resource, index): Served => [{ name: nameResource(resource), shader }, servedBy[index]],
      );
      return { findings: [...container.problems.flatMap(faultsOf), ...findings], served };
    }),
  );
  return result instanceof DxError ? { findings: faultsOf(result), served: [] } : result;
}

/** A root signature that a file holds. Its text is empty if it has a value that HLSL cannot spell. */
interface Embedded extends SentText {
  name: string;
  diagram: Diagram;
  findings: Fault[];
}

/** A shader's own root signature, or a library's subobjects. */
export function drawRootSignatures(bytes: Uint8Array): Embedded[] {
  const found = attempt(() => readRootSignatures(bytes));
  if (found instanceof DxError && found.code === 'rootsig-not-found') return [];
  if (found instanceof DxError) throw found;
  return found.map(({ name, signature, errors }) => {
    const { findings, served } = fit(bytes, signature, 0);
    const text = unlessDamaged(() => printRootSignature(signature)) ?? '';
    // A subobject serves only some of a library's functions, so only the check of the whole library can judge it.
    const misfits =
      name === undefined ? findings : checkShader(bytes).filter(({ code }) => code.startsWith('library-'));
    return {
      name: name ?? 'RTS0',
      diagram: drawDiagram(signature, served),
      text: encodeUtf8(text),
      findings: [...errors.flatMap(faultsOf), ...misfits],
    };
  });
}

export function deriveText(shaders: Uint8Array[]): string {
  return printRootSignature(deriveRootSignature(shaders.map((bytes) => reflect(bytes))));
}

/** What the user has chosen for compiling the playground's text. What is left out follows from the text. */
export interface TextChoices {
  /** Of the macro, function or subobject. It is empty for a root signature that stands in the text by itself. */
  name?: string;
  version?: string;
  /** A profile such as `ps_6_6`. By default it is that of the shader, if one alone is checked. */
  target?: string;
  defines?: string;
}

export interface Compiled {
  /** Those of the text's root signatures. */
  names: string[];
  /** The one that was compiled, or that was asked for and is gone. */
  name: string;
  diagram: Diagram;
  errors: Fault[];
  /** Where it does not fit each shader. */
  fits: { file: string; findings: Fault[] }[];
  /** Left out while there are errors. */
  output?: { metadata: SentText; container: Uint8Array };
}

/** Compiles one of the root signatures in a text, and draws what can be read of it even when it has errors. */
export function compilePlayground(text: string, choices: TextChoices, shaders: PipelineInput[]): Compiled {
  const ownTarget = shaders.length === 1 ? unlessDamaged(() => profileOf(shaders[0].bytes)) : undefined;
  const options = {
    version: RootSignatureVersion[choices.version as keyof typeof RootSignatureVersion],
    target: choices.target?.trim() || ownTarget,
    defines: splitDefinitions(choices.defines),
  };
  const listed = listRootSignatures(text, options);
  const names = listed.map(({ name = '' }) => name);
  // What is pasted below the text that was there is what the user wants to see.
  const usual = listed.find(({ name, isPart }) => name !== undefined && !isPart) ?? listed[0];
  const name = choices.name ?? usual.name ?? '';
  const chosen = listed[names.indexOf(name)];
  if (chosen === undefined) {
    const empty = { ...usual.signature, flags: 0, parameters: [], staticSamplers: [] };
    const message = `the text no longer has ${name || 'a root signature without a name'}; pick another from the menu`;
    return { names, name, diagram: drawDiagram(empty), errors: [{ message }], fits: [] };
  }
  const { signature, errors, choice } = chosen;
  if (errors.length > 0)
    return { names, name, diagram: drawDiagram(signature), errors: errors.flatMap(faultsOf), fits: [] };
  const fits = shaders.map(({ file, bytes }, index) => ({ file, ...fit(bytes, signature, index) }));
  const metadata = { text: encodeUtf8(compileRootSignatureMetadata(text, { ...options, ...choice })) };
  const diagram = drawDiagram(
    signature,
    fits.flatMap(({ served }) => served),
  );
  return {
    names,
    name,
    diagram,
    errors: [],
    fits,
    output: { metadata, container: writeRootSignatureContainer(signature) },
  };
}
