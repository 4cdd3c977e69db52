import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { digestState, signContainer } from '@dxcontainer/hash';
import { assemble, mapBytes, openShaders, remap, specialize, strip, summarise } from '@dxcontainer/operations';
import { identify, readContainer, readPsv, readSignature } from '@dxcontainer/reader';
import { reflect, reflectOutline } from '@dxcontainer/reflect';
import { parseHandleType } from '@dxcontainer/resource-types';
import { findContainers } from '@dxcontainer/unpack';
import { validateModule } from '@dxcontainer/validate';
import { writeContainer } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { expect, test } from 'vitest';

const calls = [
  assemble,
  checkShader,
  digestState,
  findContainers,
  fromYaml,
  identify,
  mapBytes,
  openShaders,
  parseHandleType,
  printListing,
  readContainer,
  readPsv,
  readSignature,
  reflect,
  reflectOutline,
  remap,
  signContainer,
  specialize,
  strip,
  summarise,
  toYaml,
  validateModule,
  writeContainer,
];

test.each(calls.map((call) => [call.name, call]))('%s names an argument of the wrong type', (_, call) => {
  for (const wrong of [undefined, 7, new ArrayBuffer(8)])
    expect(() => call(wrong, {})).toThrow(expect.objectContaining({ code: 'bad-argument' }));
});
