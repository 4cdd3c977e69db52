import { basename } from 'node:path';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { readBytes } from '../../tests/support/fixtures';
import { expectAsDumped } from '../../tests/support/reflect-dump';
import { peer, suiteFiles } from '../corpus';

const cutsName = 'DXC cuts letters from the start of the name of a struct';

/** Where DXC's reflection is no oracle, and why. */
const exceptions = {
  dxil_debug_misc_share_mem_dbg: 'DXC does not look for names in ILDB',
  hlsl_classes_class: cutsName,
  hlsl_objects_CbufferLegacy_cbufferAlloc_legacy: cutsName,
  hlsl_objects_CbufferLegacy_cbv_array_update: cutsName,
  pix_DebugHitGroupAndMiss: cutsName,
  hlsl_resource_binding_bindings2: 'dxa fails',
  samples_d3d11_RenderVarianceScenePS: 'an index with no bound may reach arrays that DXC calls unused',
};

test.each(suiteFiles())('agrees with dxa on %s', (path) => {
  const reflection = reflect(readBytes(path));
  const compare = () => {
    const { ok, stdout } = peer('dxa', ['-dumpreflection', path]);
    expect(ok).toBe(true);
    expectAsDumped(reflection, stdout);
  };
  const reason = exceptions[basename(path, '.dxil')];
  if (reason === undefined) compare();
  else expect(compare, reason).toThrow();
});
