import { semanticKey } from '@dxcontainer/check';
import { type ChangeRow, changeElements, moveResources } from '@dxcontainer/dxil';
import { type Part, resourceClassNames } from '@dxcontainer/format';
import type { ShaderView } from '@dxcontainer/reflect';
import { type EditedModules, editModules } from '../edit/edit-modules';
import type { RemapPlan } from './plan';
import { placeBy } from './plan-bindings';
import { isChanged, isMoved, isRenamed, refusePassThrough, type SignaturePlan } from './plan-semantics';

const firstColumnOf = (mask: number): number => 31 - Math.clz32(mask & -mask);

function rowChanger(plan: SignaturePlan): ChangeRow {
  const changed = Object.entries(plan).flatMap(([signature, rows]) =>
    rows.filter(isChanged).map((row) => [`${signature} ${semanticKey(row.before)}`, row] as const),
  );
  const changes = new Map(changed);
  return (signature, row) => {
    const change = changes.get(`${signature} ${semanticKey(row)}`);
    if (change === undefined) return row;
    const { semantic, index, register, mask } = change.after;
    return {
      ...row,
      ...(isRenamed(change) && { semantic, index }),
      ...(isMoved(change) && { register, column: firstColumnOf(mask) }),
    };
  };
}

/** Carries out a plan in each module of a DXIL shader. */
export function remapModules(view: ShaderView, program: Part, { bindings, signatures }: RemapPlan): EditedModules {
  const rows = Object.values(signatures).flat();
  if (signatures.input.some(isMoved) && view.module(program).dxil.entryPoints[0].functionName === undefined)
    refusePassThrough();
  const place = placeBy(bindings);
  const changeRow = rowChanger(signatures);
  return editModules(view, program, (ir) => {
    moveResources(ir, ({ resourceClass, name, space, lowerBound }) =>
      place({ class: resourceClassNames[resourceClass], name, space, register: lowerBound }),
    );
    if (rows.some(isChanged)) changeElements(ir, changeRow);
    // The tables of what depends on what go by register, so they are worked out anew.
    if (rows.some(isMoved)) ir.namedMetadata.delete('dx.viewIdState');
  });
}
