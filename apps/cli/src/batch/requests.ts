import { attempt, type Diagnostic, DxError, type ErrorCode } from '@dxcontainer/format';
import { type Matches, type RequestOptions, unmatchedError } from '@dxcontainer/operations';
import { editablePrograms } from '../input/programs';
import type { Input, Task } from './task';

/** An edit by requests, each spelt as `unmatched` spells it: `bind albedo=t3`, `set fog=false`. */
export type Edit = (
  shader: Uint8Array,
  requests: string[],
  options: RequestOptions,
) => Matches & { container: Uint8Array; notices: Diagnostic[] };

/** A shader gives these errors only for a request that names something in it. */
const refusals: ErrorCode[] = ['bad-request', 'cannot-bind', 'cannot-rename', 'cannot-specialize'];

/** Those of the requests that name nothing in a shader. What it offers is added to `names`. */
function findUnmatched(shader: Uint8Array, requests: string[], edit: Edit, names: Set<string>): string[] {
  const result = attempt(() => edit(shader, requests, { partial: true, unchecked: true }));
  if (!(result instanceof DxError)) {
    for (const name of result.names) names.add(name);
    return result.unmatched;
  }
  if (!refusals.includes(result.code)) return requests;
  if (requests.length === 1) return [];
  const half = requests.length >> 1;
  return [requests.slice(0, half), requests.slice(half)].flatMap((some) => findUnmatched(shader, some, edit, names));
}

/** A misspelt request must stop the batch before it starts: under `--in-place`, half a swap cannot be run again. */
function refuseUnmatched(inputs: Iterable<Input>, requests: string[], edit: Edit): void {
  const names = new Set<string>();
  let unmatched = requests;
  let count = 0;
  for (const { bytes, inBatch } of inputs) {
    if (!inBatch || unmatched.length === 0) return;
    unmatched = findUnmatched(bytes, unmatched, edit, names);
    count++;
  }
  const [first, ...others] = count === 0 ? [] : unmatched.map((request) => unmatchedError(request, names));
  if (first !== undefined) throw new DxError(first.code, first.reason, {}, others);
}

/**
 * The task of an edit by requests. In a batch, each must match some shader, and need not match every one. `probe` is
 * the edit that finds that out, where it can leave some work undone.
 */
export function requestTask(requests: string[], unchecked: boolean | undefined, edit: Edit, probe = edit): Task {
  return {
    reads: editablePrograms,
    depth: 'code',
    preview: (inputs) => refuseUnmatched(inputs, requests, probe),
    run({ bytes, inBatch }) {
      const { container, notices } = edit(bytes, requests, { unchecked, partial: inBatch });
      return { output: container, kind: 'container', notices };
    },
  };
}

/** What follows one verb in a list of requests. */
export function pairsOf(verb: string, requests: string[]): string[] {
  return requests.filter((request) => request.startsWith(`${verb} `)).map((request) => request.slice(verb.length + 1));
}
