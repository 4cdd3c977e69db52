import { type Part, placed, printEnum, RootSignatureVersion } from '@dxcontainer/format';
import { findPart, readRootSignature, type Shader } from '@dxcontainer/reader';
import { printRootSignature } from '@dxcontainer/root-signature';
import { layOutBuffers } from './buffers';
import { describeSubobject } from './dxc/runtime-data';
import { reflectLinkage } from './fxc/linkage';
import { LayoutBuilder } from './layout-builder';
import type { Reflection } from './model/reflection';
import { describeOutline } from './outline';
import { withPdbReflection } from './pdb';
import { requireSource, strictly } from './read-source';
import { viewShader } from './view';

function describeRootSignature(
  builder: LayoutBuilder,
  part: Part | undefined,
): Pick<Reflection, 'rootSignature' | 'rootSignatureVersion'> {
  if (part === undefined) return {};
  const signature = readRootSignature(part);
  const text = placed({ part: part.name, offset: part.offset }, () => printRootSignature(signature)).trimEnd();
  builder.spend(text.length / 16);
  return { rootSignature: text, rootSignatureVersion: printEnum(RootSignatureVersion, signature.version) };
}

/** What else to reflect from. */
export interface ReflectOptions {
  /** The container in the shader's PDB, which keeps the names and layouts that were stripped from the shader. */
  pdb?: Shader;
}

/**
 * Describes a shader's whole interface, as plain data: bindings, buffer layouts, signatures and the facts of its stage.
 * The code that runs decides, and reflection parts add names and layouts while they still describe that code.
 *
 * ```ts
 * const { resources, constantBuffers } = reflect(readFileSync('shader.dxil'));
 * ```
 *
 * @throws DxError for a damaged part, and for a container that holds no program, with a code that says what it is.
 */
export function reflect(shader: Shader, { pdb }: ReflectOptions = {}): Reflection {
  const container = pdb === undefined ? viewShader(shader) : withPdbReflection(shader, pdb);
  const source = requireSource(container);
  const outline = describeOutline(container, source, strictly);
  const place = { part: source.part, offset: findPart(container, source.part)?.offset ?? 0 };
  const builder = new LayoutBuilder(place);
  const { constantBuffers, isComplete } = placed(place, () =>
    layOutBuffers(builder, source.bindings, outline.resources),
  );
  const instructionCounts = source.instructionCounts?.();
  if (!isComplete) outline.absent.push('layouts');
  if (instructionCounts === undefined) outline.absent.push('instructionCounts');
  const embedded = source.rootSignature && { name: 'RTS0', offset: 0, data: source.rootSignature };
  const rts0 = findPart(container, 'RTS0') ?? embedded;
  const ifce = findPart(container, 'IFCE');
  const root = describeRootSignature(builder, rts0);
  return Object.assign(outline, {
    constantBuffers,
    rootSignature: root.rootSignature,
    rootSignatureVersion: root.rootSignatureVersion,
    subobjects: source.subobjects?.().map((subobject) => ({
      ...describeSubobject(subobject),
      ...describeRootSignature(builder, subobject.rootSignature),
    })),
    linkage: ifce && reflectLinkage(ifce, findPart(container, 'RDEF')),
    instructionCounts,
  });
}
