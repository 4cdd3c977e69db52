import { encodeUtf8 } from '@dxcontainer/format/text';
import { printRowsCsv, type ShaderRow } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import type { SentText } from '../sent-text';

export function printList(rows: ShaderRow[], format: 'csv' | 'json'): SentText {
  return { text: encodeUtf8(format === 'csv' ? printRowsCsv(rows) : printJson(rows)) };
}
