import { attempt, DxError } from '@dxcontainer/format';
import { matchShader, parseShaderFilter } from '@dxcontainer/operations';
import { type Shader, state } from './store';

/** The shaders that pass a filter, and why each does. */
interface Filtered {
  listed: Shader[];
  reasons?: Map<Shader, string[]>;
  /** What is wrong with the filter's text. */
  fault?: string;
}

/** The filter of `list`, with two words more for the marks that the page gives to shaders. */
function applyFilter(shaders: Shader[], text: string): Filtered {
  if (text.trim() === '') return { listed: shaders };
  const severityWords = /(?<!\S)(error|warning)(?!\S)/gi;
  const severities = text.toLowerCase().match(severityWords) ?? [];
  const filter = attempt(() => parseShaderFilter(text.replace(severityWords, '')));
  if (filter instanceof DxError) return { listed: [], fault: filter.reason };
  const reasons = new Map<Shader, string[]>();
  for (const shader of shaders) {
    const found = severities.every((word) => word === shader.severity) && matchShader(filter, shader.searchable);
    if (found) reasons.set(shader, [...found, ...severities.map((word) => `has ${word}s`)]);
  }
  return { listed: [...reasons.keys()], reasons };
}

let last: { shaders: Shader[]; filter: string; result: Filtered } | undefined;

/** The open shaders under the present filter. It is worked out again only when either changes. */
export function filtered(): Filtered {
  const { shaders, filter } = state;
  if (last?.shaders !== shaders || last.filter !== filter)
    last = { shaders, filter, result: applyFilter(shaders, filter) };
  return last.result;
}
