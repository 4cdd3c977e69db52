import { bytes } from '../schema/lists';
import type { PartForm } from './part-form';

export const privateDataForm: PartForm<Uint8Array> = {
  key: 'PrivateData',
  names: ['PRIV'],
  codec: bytes,
  read: ({ data }) => data,
  write: (data) => data,
};
