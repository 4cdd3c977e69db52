import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { PsvDependency } from '@dxcontainer/format';
import { readContainer, readPsv, stageOf } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { filesIn, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';

/** Each "source influences output" pair in the text of `dxa -dumppsv`. */
function pairsInDump(dump: string) {
  return [...dump.matchAll(/(\S+) influencing (\S+) : ([\d ]*)/g)].flatMap(([, source, target, outputs]) =>
    (outputs.match(/\d+/g) ?? []).map((output) => {
      const stream = target.startsWith('P') ? 'patch' : (target.match(/\d/)?.[0] ?? 0);
      return `${source} ${stream} ${output}`;
    }),
  );
}

function pairsOf({ output, stream = 0, inputs = [], patchConstants = [], viewID }: PsvDependency, isPatch: boolean) {
  const sources = [
    ...inputs.map((input) => `Inputs[${input}]`),
    ...patchConstants.map((input) => `PatchConstantInputs[${input}]`),
    ...(viewID ? ['ViewID'] : []),
  ];
  return sources.map((source) => `${source} ${isPatch ? 'patch' : stream} ${output}`);
}

test.each(filesIn(fixturePath('dxc'), /\.psv\.txt$/).map((path) => [basename(path), path]))(
  'PSV0 reads as %s says',
  (_, path) => {
    const dump = readFileSync(path, 'utf8');
    const stated = (key: string) =>
      [...dump.matchAll(new RegExp(`^ +${key}: (.*)`, 'gm'))].map(([, value]) => value.trim());
    const bytes = readBytes(path.replace('.psv.txt', '.dxil'));
    const psv = readPsv(partOf(bytes, 'PSV0'), { stage: stageOf(readContainer(bytes)) });
    const { resources = [], inputElements = [], outputElements = [], patchOrPrimElements = [] } = psv;
    const elements = [...inputElements, ...outputElements, ...patchOrPrimElements];

    expect(resources.map(({ space }) => `${space}`)).toEqual(stated('Space'));
    expect(resources.map(({ lowerBound }) => `${lowerBound}`)).toEqual(stated('LowerBound'));
    expect(resources.map(({ upperBound }) => `${upperBound}`)).toEqual(stated('UpperBound'));
    expect(elements.map(({ name }) => name)).toEqual(stated('SemanticName'));
    expect(elements.map(({ indices }) => indices.join(' '))).toEqual(stated('SemanticIndex'));
    expect(elements.map(({ cols }) => `${cols}`)).toEqual(stated('Cols'));
    expect(psv.entryName).toBe(stated('EntryFunctionName')[0]);
    const pairs = [
      ...(psv.outputDependencies ?? []).flatMap((dependency) => pairsOf(dependency, false)),
      ...(psv.patchOrPrimDependencies ?? []).flatMap((dependency) => pairsOf(dependency, true)),
    ];
    expect(pairs.sort()).toEqual(pairsInDump(dump).sort());
  },
);
