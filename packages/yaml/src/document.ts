import { partForms } from './parts';
import type { PartForm } from './parts/part-form';
import { type Codec, wrongType } from './schema/codec';
import { bytes, digest, list, numbers } from './schema/lists';
import { extension, type Key, mapping, optional, required } from './schema/mapping';
import { string, uint32, unsigned } from './schema/scalars';

export const documentTag = '!dxcontainer';

interface Version {
  major: number;
  minor: number;
}

export interface HeaderDocument {
  /** `signed` is computed on writing. */
  hash: Uint8Array | 'signed';
  version: Version;
  fileSize?: number;
  partCount?: number;
  partOffsets?: number[];
  tableOrder?: number[];
}

export interface PartDocument {
  name: string;
  size?: number;
  gap?: Uint8Array;
  /** One for each key of content. Only one of them can be the part's own. */
  decoded?: [form: PartForm, content: unknown][];
  contents?: Uint8Array;
}

/** A container as its YAML states it. */
export interface ContainerDocument {
  header: HeaderDocument;
  parts: PartDocument[];
  padding?: Uint8Array;
  trailingBytes?: Uint8Array;
}

const hash: Codec<Uint8Array | 'signed'> = {
  parse(node, origins) {
    if (node.kind !== 'scalar') return digest.parse(node, origins);
    if (node.text.toLowerCase() === 'signed') return 'signed';
    throw wrongType(node, '"Signed" or a list of 16 bytes');
  },
  print: (value, out) => (value === 'signed' ? out.scalar('Signed') : digest.print(value, out)),
};

const partName: Codec<string> = {
  parse(node, origins) {
    const name = string.parse(node, origins);
    if (name.length !== 4 || /[\u0100-\uffff]/.test(name)) throw wrongType(node, 'a part name of four characters');
    return name;
  },
  print: string.print,
};

const version = mapping<Version>('Version', [
  required('Major', 'major', unsigned(16)),
  required('Minor', 'minor', unsigned(16)),
]);

const header = mapping<HeaderDocument>('Header', [
  required('Hash', 'hash', hash),
  required('Version', 'version', version),
  optional('FileSize', 'fileSize', uint32),
  optional('PartCount', 'partCount', uint32),
  optional('PartOffsets', 'partOffsets', numbers(32, false)),
  extension('TableOrder', 'tableOrder', numbers(32, false)),
]);

function contentKey(form: PartForm): Key<PartDocument> {
  return {
    name: form.key,
    codec: form.codec,
    required: false,
    get: ({ decoded }) => (decoded?.[0][0] === form ? decoded[0][1] : undefined),
    set(part, content) {
      part.decoded = [...(part.decoded ?? []), [form, content]];
    },
  };
}

const part = mapping<PartDocument>('a part', [
  required('Name', 'name', partName),
  optional('Size', 'size', uint32),
  extension('Gap', 'gap', bytes),
  ...partForms.map(contentKey),
  extension('Contents', 'contents', bytes),
]);

export const documentCodec = mapping<ContainerDocument>('the document', [
  required('Header', 'header', header),
  required('Parts', 'parts', list(part)),
  extension('Padding', 'padding', bytes),
  extension('TrailingBytes', 'trailingBytes', bytes),
]);
