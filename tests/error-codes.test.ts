import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from './support/fixtures';

const folder = join(repository, 'packages/format/src/error-codes');

const introduction = `# Error codes

Bad input throws a \`DxError\`, whose \`code\` is one of these. A code is stable, so match on it and not on the message.
What a check finds in a shader that it can read has [codes of its own](findings.md).
`;

async function printSection(file: string) {
  const [, subject] = /The errors of (.*)\. \*\//.exec(readFileSync(join(folder, file), 'utf8')) ?? [];
  const [table] = Object.values<object>(await import(join(folder, file)));
  const rows = Object.entries(table).map(([code, meaning]) => `| \`${code}\` | ${meaning} |\n`);
  return `\n## ${subject[0].toUpperCase()}${subject.slice(1)}\n\n| code | meaning |\n| --- | --- |\n${rows.join('')}`;
}

// `vitest run -u` writes the page anew.
test('the page of errors explains each code as its table does', async () => {
  const files = readdirSync(folder).filter((file) => file !== 'index.ts' && file !== 'general.ts');
  const sections = await Promise.all(['general.ts', ...files].map(printSection));
  await expect(introduction + sections.join('')).toMatchFileSnapshot('../docs/errors.md');
});
