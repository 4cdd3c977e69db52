import { type Part, type PartData, ShaderKind, type SignatureElement, signaturePartNames } from '@dxcontainer/format';
import { readResourceDefinitions, readSignature } from '@dxcontainer/reader';
import { printSemantic, type Resource, rdefClassOf, type ShaderView } from '@dxcontainer/reflect';
import {
  hasRanges,
  moveBindings,
  moveInputs,
  OperandType,
  passesControlPointsThrough,
  readSm5Program,
  type Sm5Program,
  writeSm5Program,
} from '@dxcontainer/sm5';
import { writeResourceDefinitions, writeSignature } from '@dxcontainer/writer';
import type { RemapPlan } from './plan';
import { type BindingPlan, placeBy, type Start } from './plan-bindings';
import { isChanged, isMoved, type RowChange, refusePassThrough } from './plan-semantics';

/** Before Shader Model 5.1 the code declares each register of an array by itself. */
function withEachRegister(plan: BindingPlan): BindingPlan {
  const moves = [...plan].flatMap(([resource, { space, register }]) =>
    Array.from({ length: resource.count }, (_, at): [Resource, Start] => [
      { ...resource, register: (resource.register ?? 0) + at },
      { space, register: register + at },
    ]),
  );
  return new Map(moves);
}

function moveRows(program: Sm5Program, types: number[], rows: RowChange[]): void {
  if (!rows.some(isMoved)) return;
  if (program.shaderKind === ShaderKind.Hull && passesControlPointsThrough(program)) refusePassThrough();
  const moves = rows.map(({ before, after }) => ({
    name: printSemantic(after),
    register: before.register,
    mask: before.mask,
    toRegister: after.register,
    toMask: after.mask,
  }));
  moveInputs(program, types, moves);
}

function remapProgram(part: Part, { bindings, signatures }: RemapPlan): Uint8Array {
  const program = readSm5Program(part);
  const place = placeBy(hasRanges(program) ? bindings : withEachRegister(bindings));
  moveBindings(program, (binding) =>
    place({ class: binding.class, name: null, space: binding.space, register: binding.lowerBound }),
  );
  moveRows(program, [OperandType.v, OperandType.vicp], signatures.input);
  moveRows(program, [OperandType.vpc], signatures.patchOrPrim);
  return writeSm5Program(program);
}

function remapDefinitions(part: Part, plan: BindingPlan): Uint8Array {
  const definitions = readResourceDefinitions(part);
  const place = placeBy(plan);
  for (const binding of definitions.bindings) {
    const start = place({
      class: rdefClassOf(binding),
      name: binding.name,
      space: binding.space ?? 0,
      register: binding.bindPoint,
    });
    if (start === undefined) continue;
    binding.bindPoint = start.register;
    if (binding.space !== undefined) binding.space = start.space;
  }
  return writeResourceDefinitions(definitions);
}

function remapSignature(part: Part, rows: RowChange[]): Uint8Array {
  const signature = readSignature(part);
  const elements = signature.elements.map((element, at): SignatureElement => {
    const { semantic, index, register, mask, usedMask } = rows[at].after;
    const exclusiveMask = isMoved(rows[at]) ? (usedMask ?? mask) : element.exclusiveMask;
    // Without a slot, equal names share one string, as FXC stores them.
    return { ...element, name: semantic, nameSlot: undefined, index, register, mask, exclusiveMask };
  });
  // FXC lists a signature in the order of its registers.
  if (rows.some(isMoved)) elements.sort((left, right) => left.register - right.register || left.mask - right.mask);
  return writeSignature(part.name, { ...signature, elements });
}

/** The parts of an FXC shader with a plan carried out in its program, its RDEF and its signatures. */
export function remapFxcParts({ parts }: ShaderView, program: Part, plan: RemapPlan): PartData[] {
  const rowsByPart = new Map<string, RowChange[]>();
  for (const signature of ['input', 'output', 'patchOrPrim'] as const)
    for (const name of signaturePartNames[signature]) rowsByPart.set(name, plan.signatures[signature]);
  const remapPart = (part: Part): Uint8Array => {
    if (part === program) return remapProgram(part, plan);
    if (part.name === 'RDEF' && plan.bindings.size > 0) return remapDefinitions(part, plan.bindings);
    const rows = rowsByPart.get(part.name);
    return rows?.some(isChanged) ? remapSignature(part, rows) : part.data;
  };
  return parts.map((part) => ({ name: part.name, data: remapPart(part) }));
}
