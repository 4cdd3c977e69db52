import { attempt, DxError } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { parseRemapFile, remap, specialize, stripToPdb } from '@dxcontainer/operations';
import { mutatePart } from '../mutate';
import { ofText, type Seeds, type Target } from '../target';

/** These concern a request or a whole shader, so they have no place. */
const refusals = /^(?:cannot-|bad-request)/;

function mayBeRefused(edit: (bytes: Uint8Array, seed: Uint8Array) => unknown): Target['steps'][number] {
  return (bytes, seed) => {
    const result = attempt(() => edit(bytes, seed));
    if (result instanceof DxError && !refusals.test(result.code)) throw result;
  };
}

/** The edits by meaning on damaged shaders, and damaged files of requests. */
export function createTargets(seeds: Seeds): Target[] {
  const [linkTo] = seeds.readAll(/linkage\.vs\.dxil$/);
  const options = { partial: true };
  const requests =
    '{ "bind": { "a": "t3,space1", "space0": "space2" }, // Both forms\n "input": ["A1=B"], "linkTo": "a" }';
  return [
    {
      name: 'edits by meaning',
      seeds: seeds.containers,
      damage: (seed, random) => mutatePart(seed, random, /DXIL|ILDB|STAT|SHDR|SHEX|RDEF|SG/),
      steps: [
        mayBeRefused((bytes) => remap(bytes, { bind: ['b0=b12', 't0=t90'], input: ['TEXCOORD=UV'] }, options)),
        mayBeRefused((bytes) => remap(bytes, { linkTo }, options)),
        mayBeRefused((bytes) => specialize(bytes, ['b0+0:float=1', 'b1+0:uint2=1,2', 'f=1'], options)),
        mayBeRefused((bytes) => stripToPdb(bytes)),
      ],
    },
    ofText('files of requests', [encodeUtf8(requests)], [(bytes) => parseRemapFile(bytes)]),
  ];
}
