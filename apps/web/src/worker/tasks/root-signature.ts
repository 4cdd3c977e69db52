import { checkAgainstRootSignature, type Finding } from '@dxcontainer/check';
import { attempt, DxError, type RootSignature, RootSignatureVersion } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  compileRootSignatureMetadata,
  deriveRootSignature,
  readRootSignatures,
  writeRootSignatureContainer,
} from '@dxcontainer/operations';
import { reflect, reflectOutline } from '@dxcontainer/reflect';
import { printRootSignature, selectRootSignatures } from '@dxcontainer/root-signature';
import type { StyledText } from '../../code/styled-text';
import { nameResource } from '../../ui/format';
import type { Fault } from '../faults';
import { faultsOf } from '../faults';
import { type Diagram, drawDiagram, type Served } from './diagram';
import { readableParts } from './readable';

function drawFor(shader: Uint8Array | undefined, signature: RootSignature): { diagram: Diagram; findings: Finding[] } {
  const container = shader && attempt(() => readableParts(shader));
  if (!container || container instanceof DxError) return { diagram: drawDiagram(signature), findings: [] };
  const { findings, servedBy } = checkAgainstRootSignature(container, signature);
  const { resources = [] } = reflectOutline(container).outline;
  const served = resources.map((resource, index): Served => [nameResource(resource), servedBy[index]]);
  return { diagram: drawDiagram(signature, served), findings };
}

/** A shader's own root signature, or a library's subobjects. */
export function drawRootSignatures(bytes: Uint8Array): (StyledText & { name?: string; diagram: Diagram })[] {
  const found = attempt(() => readRootSignatures(bytes));
  if (found instanceof DxError && found.code === 'rootsig-not-found') return [];
  if (found instanceof DxError) throw found;
  return found.map(({ name, signature }) => ({
    name,
    diagram: drawFor(bytes, signature).diagram,
    text: encodeUtf8(printRootSignature(signature)),
  }));
}

export function deriveText(shaders: Uint8Array[]): string {
  return printRootSignature(deriveRootSignature(shaders.map((bytes) => reflect(bytes))));
}

export interface Compiled {
  /** Those of the text's root signatures. */
  names: string[];
  diagram: Diagram;
  errors: Fault[];
  /** Where it does not fit the shader. */
  findings: Finding[];
  /** Left out while there are errors. */
  output?: { metadata: StyledText; container: Uint8Array };
}

/** Compiles one of the root signatures in a text, and draws what can be read of it even when it has errors. */
export function compilePlayground(text: string, versionName: string, index: number, shader?: Uint8Array): Compiled {
  const version = RootSignatureVersion[versionName as keyof typeof RootSignatureVersion];
  const definitions = selectRootSignatures(readRootSignatures(text, { version }));
  const { signature, errors, origin, name } = definitions[index] ?? definitions[0];
  const drawn = { names: definitions.map((each) => each.name ?? 'unnamed'), errors: errors.flatMap(faultsOf) };
  if (errors.length > 0) return { ...drawn, ...drawFor(undefined, signature) };
  const metadata = compileRootSignatureMetadata(text, { version, [origin === 'macro' ? 'macro' : 'entry']: name });
  const output = { metadata: { text: encodeUtf8(metadata) }, container: writeRootSignatureContainer(signature) };
  return { ...drawn, ...drawFor(shader, signature), output };
}
