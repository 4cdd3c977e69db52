import {
  ComponentType,
  MinPrecision,
  type Signature,
  type SignatureElement,
  SystemValue,
  signatureVersions,
} from '@dxcontainer/format';
import { alignToWord } from '@dxcontainer/format/bytes';
import { readSignature } from '@dxcontainer/reader';
import { writeSignature } from '@dxcontainer/writer';
import { list } from '../schema/lists';
import { extension, mapping, optional, required } from '../schema/mapping';
import { enumeration, hexadecimal, string, uint32, unsigned, word } from '../schema/scalars';
import type { PartForm } from './part-form';

const element = mapping<SignatureElement>('a signature parameter', [
  optional('Stream', 'stream', uint32),
  required('Name', 'name', string),
  required('Index', 'index', uint32),
  required('SystemValue', 'systemValue', enumeration(SystemValue)),
  required('CompType', 'componentType', enumeration(ComponentType)),
  required('Register', 'register', uint32),
  required('Mask', 'mask', unsigned(8)),
  required('ExclusiveMask', 'exclusiveMask', unsigned(8)),
  optional('MinPrecision', 'minPrecision', enumeration(MinPrecision)),
  extension('Unused', 'unused', hexadecimal(16)),
  extension('NameSlot', 'nameSlot', uint32),
]);

export const signatureForm: PartForm<Signature> = {
  key: 'Signature',
  names: Object.keys(signatureVersions),
  llvmNames: ['ISG1', 'OSG1', 'PSG1'],
  codec: mapping<Signature>('Signature', [
    extension('Layout', 'layout', word({ dxc: 'DXC', fxc: 'FXC', unpadded: 'Unpadded', llvm: 'LLVM' })),
    required('Parameters', 'elements', list(element)),
  ]),
  read: readSignature,
  readLikeLlvm: readSignature,
  write({ elements, layout }, { partName, statedSize, fail }) {
    const version = signatureVersions[partName] ?? 0;
    for (const each of elements) {
      const lacking = (version < 1 && each.stream && 'Stream') || (version < 2 && each.minPrecision && 'MinPrecision');
      if (lacking) fail(each, lacking, 'value-range', `${partName} has no room for ${lacking}`);
    }
    const data = writeSignature(partName, { elements, layout: layout ?? (version === 2 ? 'llvm' : 'fxc') });
    if (layout === 'unpadded' || statedSize !== undefined || data.length % 4 === 0) return data;
    // LLVM leaves padding to `Size`, and cannot read a file whose later parts are unaligned.
    const padded = new Uint8Array(alignToWord(data.length));
    padded.set(data);
    return padded;
  },
};
