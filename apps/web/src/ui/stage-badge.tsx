import type { Summary } from '@dxcontainer/operations';
import type { JSX } from 'preact';
import { tint } from './format';

const profiles: Record<string, string> = {
  vertex: 'vs',
  pixel: 'ps',
  compute: 'cs',
  mesh: 'ms',
  amplification: 'as',
  library: 'lib',
  geometry: 'gs',
  hull: 'hs',
  domain: 'ds',
  'root-signature': 'root',
  effect: 'fx',
  'fxc-library': 'lib',
};

/** A stage and model as a compiler's target, such as `ps_6_0`. */
export function StageBadge({ kind, stage, shaderModel }: Pick<Summary, 'kind' | 'stage' | 'shaderModel'>): JSX.Element {
  const name = stage ?? kind;
  return (
    <span class="badge tinted" style={tint(Math.max(Object.keys(profiles).indexOf(name), 0))}>
      {profiles[name] ?? '?'}
      {shaderModel?.includes('.') && `_${shaderModel.replace('.', '_')}`}
    </span>
  );
}
