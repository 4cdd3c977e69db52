import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import { readRuntimeData } from '@dxcontainer/reader';
import { writeRuntimeData } from '@dxcontainer/writer';
import { describe, expect, test } from 'vitest';
import {
  analyse,
  deriveRuntimeDataBytes,
  dominatorsOf,
  findCodeFacts,
  findHandles,
  findViewIdState,
  hasShaderFlag,
  isBefore,
  listCorrections,
  ShaderFlag,
} from '../src';
import { moduleOf, partOf, shaderNames } from './support';

describe.each(shaderNames)('%s', (name) => {
  const analysis = analyse(moduleOf(name));
  const { dxil } = analysis;

  test('its code gives the flags, masks and ViewID state that DXC states', () => {
    expect(listCorrections(dxil, findCodeFacts(analysis)).map(({ notice }) => notice.message)).toEqual([]);
    if (!isBefore(dxil.validatorVersion, 1, 1))
      expect(findViewIdState(analysis, hasShaderFlag(dxil.shaderFlags, ShaderFlag.ViewID))).toEqual(dxil.viewIdState);
  });

  test('its handles lead to all of its resources, since DXC keeps no unused one', () => {
    const reached = [...analysis.functions.values()].flatMap((code) => {
      const handleOf = findHandles(dxil, code);
      return code.calls.flatMap(({ result }) => (result === -1 ? [] : (handleOf(result).resource ?? [])));
    });
    expect(new Set(reached)).toEqual(new Set(dxil.resources));
  });
});

test.each(shaderNames.filter((name) => name.includes('.lib')))(
  "%s gives DXC's RDAT, from its module and from its own content",
  (name) => {
    const part = partOf(name, 'RDAT');
    const stored = readRuntimeData(part);
    expect(deriveRuntimeDataBytes(analyse(moduleOf(name)), stored.subobjects)).toEqual(part.data);
    expect(writeRuntimeData(stored)).toEqual(part.data);
  },
);

test('a handle from a heap has the properties of its annotation, and no resource', () => {
  const { dxil, functions } = analyse(moduleOf('compute.heap'));
  const [code] = functions.values();
  const sample = code.calls.find(({ operation }) => operation.name === 'Sample');
  expect(findHandles(dxil, code)(sample.operands[0])).toMatchObject({
    resource: undefined,
    creation: { operation: { name: 'CreateHandleFromHeap' } },
    properties: { resourceClass: ResourceClass.SRV, kind: ResourceKind.Texture2D },
  });
});

describe('dominators', () => {
  const graphOf = (successors) => {
    const predecessors = successors.map(() => []);
    for (const [block, targets] of successors.entries()) for (const target of targets) predecessors[target].push(block);
    return { successors, predecessors };
  };
  const reachedWithout = (successors, removed) => {
    const reached = new Set(removed === 0 ? [] : [0]);
    for (const block of reached) for (const next of successors[block]) if (next !== removed) reached.add(next);
    return reached;
  };

  test('agree with their definition on seeded graphs', () => {
    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    for (let round = 0; round < 300; round++) {
      const blocks = [...Array(2 + below(14)).keys()];
      const successors = blocks.map(() => Array.from({ length: below(4) }, () => below(blocks.length)));
      const { dominates } = dominatorsOf(graphOf(successors));
      const reachable = reachedWithout(successors, -1);
      const expected = blocks.map((top) =>
        blocks.filter((block) => reachable.has(block) && !reachedWithout(successors, top).has(block)),
      );
      expect(
        blocks.map((top) => blocks.filter((block) => dominates(top, block))),
        JSON.stringify(successors),
      ).toEqual(expected);
    }
  });

  test('need no deep stack for a long chain', () => {
    const count = 100_000;
    const { parents } = dominatorsOf(
      graphOf(Array.from({ length: count }, (_, block) => (block + 1 < count ? [block + 1, 1] : []))),
    );
    expect(parents[count - 1]).toBe(count - 2);
  });
});
