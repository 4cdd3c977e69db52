import { attempt, DxError, type Part, partDescriptions } from '@dxcontainer/format';
import { type Container, findPart, holdsModule, identify, partDecoders, stageOf } from '@dxcontainer/reader';
import { ShaderView } from '@dxcontainer/reflect';
import { readLevel9Program, visitSm5Instructions } from '@dxcontainer/sm5';

/** Any bytes decode as these parts, so only their sizes tell. FXC's STAT grew with Shader Model 5. */
const fixedSizes: Record<string, number[] | undefined> = { SFI0: [8], HASH: [20], STAT: [116, 148] };

function refuse(reason: string): never {
  throw new DxError('bad-part-content', reason);
}

function decode(part: Part, container: Container): void {
  const { name, data } = part;
  const isModule = name === 'DXIL' || name === 'ILDB' || (name === 'STAT' && findPart(container, 'DXIL', 'ILDB'));
  if (isModule && !holdsModule(part)) refuse('it is neither bitcode nor a program part');
  if (isModule || (name === 'STAT' && holdsModule(part))) {
    const view = new ShaderView([part]);
    view.module(part);
    view.bodies(part);
    return;
  }
  const sizes = fixedSizes[name];
  if (sizes?.includes(data.length) === false) refuse(`it has ${data.length} bytes, not ${sizes.join(' or ')}`);
  if (name === 'ILDN' && data.at(-1) !== 0) refuse('it does not end with a zero byte');
  if (name === 'SPDB' && identify(data) !== 'pdb') refuse('it is not a PDB');
  if (name === 'SHEX' || name === 'SHDR') visitSm5Instructions(part, () => undefined);
  if (name === 'Aon9') readLevel9Program(part);
  partDecoders.get(name)?.(part, stageOf(container));
}

/** Throws unless the data decodes as a part of this name in this container. A part that is not known takes anything. */
export function checkPartContent(container: Container, name: string, data: Uint8Array): void {
  const fault = attempt(() => decode({ name, offset: 0, data }, container));
  if (!(fault instanceof DxError)) return;
  const where = fault.place.offset ? ` (at byte ${fault.place.offset} of it)` : '';
  refuse(`the content is no ${partDescriptions[name]} part (${name}): ${fault.reason}${where}`);
}
