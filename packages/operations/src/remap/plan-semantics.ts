import { semanticKey } from '@dxcontainer/check';
import { DxError } from '@dxcontainer/format';
import { type Outline, type Parameter, printSemantic } from '@dxcontainer/reflect';
import { type Request, refuseRequest } from '../edit/requests';

/** A row of a signature, before and after the edit. */
export interface RowChange {
  before: Parameter;
  after: Parameter;
}

/** Every row of a shader's signatures, also those that do not change. */
export type SignaturePlan = Record<'input' | 'output' | 'patchOrPrim', RowChange[]>;

/** A plan that changes nothing yet. */
export function newSignaturePlan({ inputs, outputs, patchConstants, primitiveOutputs }: Outline): SignaturePlan {
  const rows = (signature: Parameter[] = []): RowChange[] => signature.map((before) => ({ before, after: before }));
  return { input: rows(inputs), output: rows(outputs), patchOrPrim: rows(patchConstants ?? primitiveOutputs) };
}

interface Semantic {
  name: string;
  index: number | undefined;
}

/** A request to rename a semantic. */
export interface RenameRequest extends Request {
  old: Semantic;
  new: Semantic;
}

/** Checks the spelling of a request. */
export function parseRenameRequest(request: Request): RenameRequest {
  const parse = (text: string): Semantic => {
    const [, name, digits] =
      /^([A-Za-z_](?:\w*[A-Za-z_])?)(\d{0,9})$/.exec(text) ?? refuseRequest(request, `${text} is no semantic`);
    return { name, index: digits === '' ? undefined : Number(digits) };
  };
  if (/^SV_/i.test(request.to)) refuseRequest(request, 'a name that starts with SV_ would make it a system value');
  return { ...request, old: parse(request.from), new: parse(request.to) };
}

/** With no index on either side, every index is renamed and keeps its number. Otherwise no index means 0, as in HLSL. */
function renamed(row: Parameter, request: RenameRequest): Parameter | undefined {
  const keepsIndex = request.old.index === undefined && request.new.index === undefined;
  if (row.semantic.toUpperCase() !== request.old.name.toUpperCase()) return undefined;
  if (!keepsIndex && row.index !== (request.old.index ?? 0)) return undefined;
  if (row.systemValue !== undefined)
    throw new DxError(
      'cannot-rename',
      `${request.text}: ${printSemantic(row)} is a system value, whose name is its meaning`,
    );
  return { ...row, semantic: request.new.name, index: keepsIndex ? row.index : (request.new.index ?? 0) };
}

function checkDistinct(rows: RowChange[]): void {
  const seen = new Map<string, RowChange>();
  for (const row of rows) {
    const key = `${row.after.stream} ${semanticKey(row.after)}`;
    const other = seen.get(key);
    if (other !== undefined && semanticKey(other.before) !== semanticKey(row.before)) {
      const both = `${printSemantic(other.before)} and ${printSemantic(row.before)}`;
      throw new DxError('cannot-rename', `${both} would both be ${printSemantic(row.after)}`);
    }
    seen.set(key, row);
  }
}

/** Renames rows of some signatures in a plan, all at once. Returns the requests that named none. */
export function planRenames(signatures: RowChange[][], requests: RenameRequest[]): string[] {
  const unmatched = new Set(requests);
  for (const rows of signatures) {
    for (const row of rows) {
      let applied: RenameRequest | undefined;
      for (const request of requests) {
        const after = renamed(row.before, request);
        if (after === undefined) continue;
        if (applied !== undefined && semanticKey(after) !== semanticKey(row.after))
          refuseRequest(request, `${printSemantic(row.before)} is also renamed by ${applied.text}`);
        [applied, row.after] = [request, after];
        unmatched.delete(request);
      }
    }
    checkDistinct(rows);
  }
  return Array.from(unmatched, ({ text }) => text);
}

export const isMoved = ({ before, after }: RowChange): boolean =>
  before.register !== after.register || before.mask !== after.mask;

export const isRenamed = ({ before, after }: RowChange): boolean =>
  before.semantic !== after.semantic || before.index !== after.index;

export const isChanged = (row: RowChange): boolean => isMoved(row) || isRenamed(row);

/** A hull shader with no code for its control points hands on its inputs where they lie, so its outputs would move too. */
export function refusePassThrough(): never {
  throw new DxError(
    'cannot-link',
    'the hull shader passes its control points through, so its inputs cannot move without its outputs',
  );
}
