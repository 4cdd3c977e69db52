import { repackInputs } from '@dxcontainer/check';
import { DxError } from '@dxcontainer/format';
import { type Outline, printSemantic } from '@dxcontainer/reflect';
import { type Matches, type Pairs, splitPairs } from '../edit/requests';
import { checkBindingPlan } from './check-bindings';
import {
  type BindingPlan,
  type BindRequest,
  nameOf,
  parseBindRequest,
  planBindings,
  printStart,
  startOf,
} from './plan-bindings';
import {
  newSignaturePlan,
  parseRenameRequest,
  planRenames,
  type RenameRequest,
  type SignaturePlan,
} from './plan-semantics';

/** What `remap` is to change. All of it applies at once, so two resources or semantics can swap. */
export interface RemapRequests {
  /** `FROM` is a name, `t3`, `t3,space1` or `space1`. `TO` is one of the last three. */
  bind?: Pairs;
  /** `OLD=NEW`, for the inputs and a domain shader's patch constants. */
  input?: Pairs;
  /** `OLD=NEW`, for the outputs, a hull shader's patch constants and a mesh shader's primitive outputs. */
  output?: Pairs;
  /** The stage before, to whose outputs the inputs are to move. */
  linkTo?: Uint8Array;
}

interface ParsedRequests {
  bind: BindRequest[];
  input: RenameRequest[];
  output: RenameRequest[];
}

/** Reads the requests, and throws `bad-request` for one that is malformed. It needs no shader. */
export function checkRemapRequests({ bind, input, output }: RemapRequests): ParsedRequests {
  return {
    bind: splitPairs(bind, 'bind', 'FROM=TO').map(parseBindRequest),
    input: splitPairs(input, 'input', 'OLD=NEW').map(parseRenameRequest),
    output: splitPairs(output, 'output', 'OLD=NEW').map(parseRenameRequest),
  };
}

/** What the requests come to in one shader, whichever compiler made it. */
export interface RemapPlan extends Matches {
  bindings: BindingPlan;
  signatures: SignaturePlan;
}

/** The inputs are matched to the outputs by their new names. */
function planLink(outline: Outline, previous: Outline, { input, patchOrPrim }: SignaturePlan): void {
  const renamed = {
    ...outline,
    inputs: input.map(({ after }) => after),
    patchConstants: patchOrPrim.map(({ after }) => after),
  };
  const { inputs, patchConstants, errors } = repackInputs(previous, renamed);
  const [first, ...others] = errors.map(({ message }) => `moving the inputs cannot mend this: ${message}`);
  if (first !== undefined)
    throw new DxError(
      'cannot-link',
      first,
      {},
      others.map((reason) => new DxError('cannot-link', reason)),
    );
  for (const [at, after] of inputs.entries()) input[at].after = after;
  for (const [at, after] of patchConstants?.entries() ?? []) patchOrPrim[at].after = after;
}

function namesOf({ resources }: Outline, signatures: SignaturePlan, { bind, input, output }: ParsedRequests): string[] {
  const bindable =
    bind.length === 0 ? [] : resources.flatMap((each) => [nameOf(each), printStart(each, startOf(each))]);
  const rows = [...(input.length > 0 ? signatures.input : []), ...(output.length > 0 ? signatures.output : [])];
  const shared = input.length + output.length > 0 ? signatures.patchOrPrim : [];
  return [...bindable, ...[...rows, ...shared].map(({ before }) => printSemantic(before))];
}

/** Works out each move and each new name, and throws where one cannot be. */
export function planRemap(outline: Outline, requests: ParsedRequests, previous: Outline | undefined): RemapPlan {
  const { plan: bindings, unmatched } = planBindings(outline.resources, requests.bind);
  checkBindingPlan(outline, bindings);
  const signatures = newSignaturePlan(outline);
  const { input, output, patchOrPrim } = signatures;
  const readsPatches = outline.stage === 'domain';
  unmatched.push(
    ...planRenames(readsPatches ? [input, patchOrPrim] : [input], requests.input),
    ...planRenames(readsPatches ? [output] : [output, patchOrPrim], requests.output),
  );
  if (previous !== undefined) planLink(outline, previous, signatures);
  return { bindings, signatures, unmatched, names: namesOf(outline, signatures, requests) };
}
