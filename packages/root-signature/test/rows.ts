import { fixtureText } from '../../../tests/support/fixtures';

/** Texts with what DXC and clang made of them. */
export const rows = ['generated', 'edge-cases'].flatMap((name) =>
  fixtureText(`root-signatures/${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);
