import { attempt } from '@dxcontainer/format';
import { parsePipelineFile } from '@dxcontainer/operations';
import { describe, expect, test } from 'vitest';

describe('a file of pipelines', () => {
  const text = `{
    // Shared by all that state none.
    "rootSignature": "root.hlsli",
    "pipelines": [
      { "name": "lit", "shaders": ["vs.dxil", "ps.dxil"], "rootSignature": { "file": "lit.hlsl", "macro": "Lit", "version": 1.0 } },
      ["cs.dxil"],
    ],
  }`;

  test.each([
    ['text', text],
    ['UTF-8 with a BOM and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('is read from %s', (_, content) => {
    expect(parsePipelineFile(content)).toEqual([
      { name: 'lit', shaders: ['vs.dxil', 'ps.dxil'], rootSignature: { file: 'lit.hlsl', macro: 'Lit', version: 1 } },
      { name: 'pipeline 2', shaders: ['cs.dxil'], rootSignature: { file: 'root.hlsli' } },
    ]);
  });

  test.each([
    [
      '[{ "shaders": ["a"],\n  "rootSignatrue": "b" }]',
      'p.json:2:3: there is no key "rootSignatrue"; did you mean "rootSignature"?',
    ],
    ['[{ "shaders": "a" }]', 'p.json:1:15: expected a list'],
    ['{ "pipelines": [] }', 'p.json:1:16: the file lists no pipeline'],
    ['[["a" "b"]]', 'p.json:1:7: not JSON'],
    ['[["out\\vs.dxil"]]', 'p.json:1:7: not JSON'],
    ['', 'p.json:1:1: not JSON'],
    ['['.repeat(100_000), 'not JSON'],
  ])('refuses case %#', (content, words) => {
    expect(attempt(() => parsePipelineFile(content, 'p.json')).message).toContain(words);
  });
});
