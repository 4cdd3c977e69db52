import { InterpolationMode, SemanticKind } from '@dxcontainer/format';
import type { Element } from '../context';
import type { Signature } from './signature';

const lastTarget = 7;
const maxClipRows = 2;
const maxClipComponents = 8;

const isDepth = (kind: number): boolean => kind >= SemanticKind.Depth && kind <= SemanticKind.DepthGreaterEqual;

function checkOverlaps(signature: Signature, elements: Element[]): void {
  const taken = new Set<string>();
  for (const element of elements) {
    const name = element.name.slice(0, 256).toUpperCase();
    for (const index of element.indices) {
      if (taken.has(`${index} ${name}`)) {
        signature.fail(
          element,
          'semantic-overlap',
          `uses the semantic index ${index} a second time. Each row needs its own.`,
        );
        break;
      }
      taken.add(`${index} ${name}`);
    }
  }
}

function checkTarget(signature: Signature, element: Element): void {
  const { indices, rows, startRow, startCol, allocated } = element;
  if (rows > 1)
    signature.fail(
      element,
      'target-rows',
      `has ${rows} rows, but a render target cannot be indexed. Give each its own element.`,
    );
  if (allocated && startRow !== indices[0])
    signature.fail(
      element,
      'target-register',
      `is in row ${startRow}, but must be in the row of its index, ${indices[0]}.`,
    );
  if (startCol !== 0)
    signature.fail(element, 'target-column', `starts in column ${startCol}, but must start in column 0.`);
  if (startRow + rows > lastTarget + 1)
    signature.fail(element, 'semantic-index', `reaches target ${startRow + rows - 1}. The last is ${lastTarget}.`);
}

function checkSystemValues(signature: Signature, elements: Element[]): void {
  const seen = new Map<number, Element>();
  for (const element of elements) {
    const role = signature.roleOf(element);
    const { kind, rows, indices } = element;
    if (role === 'target') checkTarget(signature, element);
    if (role === undefined || role === 'arbitrary' || role === 'clip' || role === 'target') continue;
    const lastIndex = kind === SemanticKind.Barycentrics ? 1 : 0;
    if (rows > 1 && role !== 'tessellation')
      signature.fail(element, 'system-value-rows', `has ${rows} rows, but this system value has one.`);
    if (indices[0] > lastIndex)
      signature.fail(element, 'semantic-index', `has the index ${indices[0]}. The highest is ${lastIndex}.`);
    const slot = isDepth(kind) ? SemanticKind.Depth : kind;
    const earlier = seen.get(slot);
    seen.set(slot, element);
    if (earlier === undefined || kind === SemanticKind.Barycentrics) continue;
    if (earlier.kind === kind)
      signature.fail(element, 'system-value-repeated', 'comes twice. A signature holds a system value once.');
    else
      signature.fail(
        element,
        'several-depths',
        `comes with ${signature.nameOf(earlier)}. A pixel shader writes one depth.`,
      );
  }
}

function checkClipDistances(signature: Signature, elements: Element[]): void {
  const distances = elements.filter((element) => signature.roleOf(element) === 'clip');
  const last = distances.at(-1);
  if (last === undefined) return;
  const components = distances.reduce((sum, { rows, cols }) => sum + rows * cols, 0);
  const usedRows = new Set(
    distances.flatMap(({ startRow, rows }) => [0, 1, 2].slice(0, rows).map((row) => startRow + row)),
  );
  if (usedRows.size > maxClipRows) {
    signature.fail(
      last,
      'clip-cull-rows',
      `and the other clip and cull distances must fit in ${maxClipRows} rows together.`,
    );
  }
  if (components > maxClipComponents) {
    signature.fail(
      last,
      'clip-cull-components',
      `brings clip and cull distances to ${components} components. The most is ${maxClipComponents}.`,
    );
  }
}

function checkBarycentrics(signature: Signature, elements: Element[]): void {
  const { Linear, LinearCentroid, LinearSample } = InterpolationMode;
  const hasPerspective = ({ interpolation }: Element): boolean =>
    [Linear, LinearCentroid, LinearSample].some((mode) => mode === interpolation);
  const [first, second, third] = elements.filter(({ kind }) => kind === SemanticKind.Barycentrics);
  if (second === undefined || (third === undefined && hasPerspective(first) !== hasPerspective(second))) return;
  signature.fail(
    third ?? second,
    'barycentrics-repeated',
    'is one too many: there may be one with perspective, and one without.',
  );
}

/** Checks how the semantics of one stream's elements go together. */
export function checkSemantics(signature: Signature, elements: Element[]): void {
  checkOverlaps(signature, elements);
  checkSystemValues(signature, elements);
  checkClipDistances(signature, elements);
  checkBarycentrics(signature, elements);
}
