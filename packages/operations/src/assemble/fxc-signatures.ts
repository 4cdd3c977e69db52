import {
  type Diagnostic,
  type Part,
  type PartData,
  type Place,
  ShaderKind,
  signatureElement,
  signatureHeader,
  signaturePartNames,
  signatureVersions,
  sizeOf,
  unlessDamaged,
} from '@dxcontainer/format';
import { type Container, findPart, readSignature } from '@dxcontainer/reader';
import {
  elementOfRow,
  markUsed,
  type ProgramSurvey,
  type Row,
  rowOfElement,
  rowsOfDeclarations,
  type SignatureKind,
  type Sm5Listing,
  signaturePartName,
  signatureTitles,
} from '@dxcontainer/sm5';
import { writeSignature } from '@dxcontainer/writer';
import { type FxcNoticeCode, fxcNotice } from '../finish/fxc-notices';

/** What a signature is built from, besides the listing. */
interface SignatureSources {
  survey: ProgramSurvey;
  base: Container | undefined;
  /** Whether the code is that of the base. */
  isBaseCode: boolean;
}

/** The signatures of a stage, in the order in which FXC stores them. */
export function signatureKindsOf(stage: number): SignatureKind[] {
  if (stage === ShaderKind.Hull) return ['input', 'output', 'patchOrPrim'];
  return stage === ShaderKind.Domain ? ['input', 'patchOrPrim', 'output'] : ['input', 'output'];
}

const keyOf = (rows: readonly Row[]): string =>
  JSON.stringify(
    rows.map((row) => [
      row.name,
      row.index,
      row.stream,
      row.mask,
      row.register,
      row.systemValue,
      row.componentType,
      row.minPrecision,
      row.used,
    ]),
  );

function rowsOf(part: Part, kind: SignatureKind, stage: number): Row[] | undefined {
  return unlessDamaged(() => readSignature(part))?.elements.map((element) => rowOfElement(element, kind, stage));
}

/** The oldest form of the part that holds all that the rows say. */
function partNameFor(kind: SignatureKind, rows: readonly Row[], usual: string): string {
  const needed = rows.some(({ minPrecision }) => minPrecision !== 0)
    ? 2
    : Number(rows.some(({ stream }) => stream !== 0));
  const holdsRows = (name: string): boolean => (signatureVersions[name] ?? 0) >= needed;
  return holdsRows(usual) ? usual : (signaturePartNames[kind].findLast(holdsRows) ?? usual);
}

/** Builds a signature from the listing's table. Without one it is the base's, or else made from the declarations. */
export function signaturePart(
  kind: SignatureKind,
  listing: Sm5Listing,
  { base, isBaseCode, survey }: SignatureSources,
  notices: Diagnostic<FxcNoticeCode>[],
): PartData {
  const { shaderKind } = listing;
  const old = base && findPart(base, ...signaturePartNames[kind]);
  const oldRows = old && rowsOf(old, kind, shaderKind);
  const stated = listing.signatures[kind] ?? oldRows;
  const marked = stated && (isBaseCode ? stated : markUsed(survey, kind, stated));
  const rows = marked ?? rowsOfDeclarations(survey, kind);
  if (old !== undefined && oldRows !== undefined && keyOf(rows) === keyOf(oldRows)) return old;
  if (stated === undefined && rows.length > 0) {
    const semantics = rows.map(({ name, index }) => `${name}${index}`).join(', ');
    notices.push(
      fxcNotice(
        'signature-derived',
        `the listing has no table of the ${signatureTitles[kind]} signature, so it was made from the declarations: ${semantics}`,
      ),
    );
  }
  const name = partNameFor(kind, rows, old?.name ?? signaturePartName(kind, survey.declarations));
  const elements = rows.map((row) => elementOfRow(row, kind, shaderKind));
  return { name, data: writeSignature(name, { elements, layout: 'fxc' }) };
}

/** The row of the listing that an offset into a signature's part lies in. */
export function placeOfElement(listing: Sm5Listing, partName: string, offset: number): Place | undefined {
  const kind = signatureKindsOf(listing.shaderKind).find((each) =>
    signaturePartNames[each].some((name) => name === partName),
  );
  const position = (offset - sizeOf(signatureHeader)) / sizeOf(signatureElement, signatureVersions[partName]);
  const row = kind && listing.signatures[kind]?.[position];
  return row && listing.placeOf(row);
}
