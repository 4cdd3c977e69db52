import { type Part, placed, printEnum, RootSignatureVersion } from '@dxcontainer/format';
import { findPart, readRootSignature } from '@dxcontainer/reader';
import { printRootSignature } from '@dxcontainer/root-signature';
import { layOutBuffers } from './buffers';
import { describeSubobject } from './dxc/runtime-data';
import { reflectLinkage } from './fxc/linkage';
import { LayoutBuilder } from './layout-builder';
import type { Reflection } from './model/reflection';
import { openShader, requireSource, type Shader, strictly } from './open';
import { describeOutline } from './outline';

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

/** Describes a shader's whole interface from the best source that it holds. A damaged part is an error. */
export function reflect(shader: Shader): Reflection {
  const container = openShader(shader);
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
