import { printListing } from '@dxcontainer/disassemble';
import {
  attempt,
  type Diagnostic,
  DxError,
  FeatureFlag,
  type Part,
  type PartData,
  type Place,
  signaturePartNames,
} from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { printCount } from '@dxcontainer/format/text';
import type { Container } from '@dxcontainer/reader';
import {
  parseSm5Listing,
  programPartName,
  readSm5Declarations,
  restoreLiterals,
  type Sm5Declarations,
  type Sm5Listing,
  type Sm5Version,
} from '@dxcontainer/sm5';
import { writeFeatures } from '@dxcontainer/writer';
import { type FinishedFxc, finishFxc, fxcProgramOf } from '../finish/fxc';
import { Examination, examine } from '../finish/fxc-examination';
import { type FxcNoticeCode, fxcNotice } from '../finish/fxc-notices';
import { level9Parts } from '../finish/fxc-parts';
import { placeOfElement, signatureKindsOf, signaturePart } from './fxc-signatures';

/** How to assemble a listing of Shader Model 4 or 5. */
export interface FxcAssembleOptions {
  /** The shader that the listing was printed from. */
  base?: Container;
  unchecked?: boolean;
  /** Takes literals of six decimals as written, where no base tells their bits. */
  rounded?: boolean;
  /** The listing's name, for the places of errors. */
  file?: string;
}

type Notices = Diagnostic<FxcNoticeCode>[];
type Code = Pick<Sm5Listing, 'program' | 'offsets'>;

/** Without a base, FXC's listing has lost bits for good. Any other text means what it says. */
function acceptRounding(listing: Sm5Listing, { rounded }: FxcAssembleOptions, notices: Notices): void {
  const literals = [...listing.rounded.values()].flat();
  if (literals.length === 0 || rounded) return;
  const place = listing.placeOf(literals[0]);
  const count = printCount(literals.length, 'literal');
  if (listing.origin === 'fxc') {
    const reason = `this is FXC's listing, which rounds floats to six decimals, so ${count} may not have the shader's bits`;
    throw new DxError('rounded-listing', reason, place);
  }
  notices.push(
    fxcNotice(
      'literals-as-written',
      'six decimals are how FXC rounds a float; with no base to say more, each such literal was taken as written',
      place,
    ),
  );
}

function restoreFromBase(listing: Sm5Listing, baseProgram: Part, options: FxcAssembleOptions): Code {
  const baseListing = attempt(() => parseSm5Listing(printListing({ parts: [baseProgram] })));
  if (baseListing instanceof DxError) {
    throw new DxError('wrong-base', `the base has code that only an exact listing can state: ${baseListing.reason}`, {
      part: baseProgram.name,
      offset: baseProgram.offset,
    });
  }
  return restoreLiterals(listing, baseProgram, baseListing, options.rounded === true);
}

/** An edit of the Direct3D 9 code cannot be assembled, and must not be passed over in silence. */
function hasSameLevel9(listing: Sm5Listing, base: Container | undefined): boolean {
  return listing.level9 === '' || (base !== undefined && parseSm5Listing(printListing(base)).level9 === listing.level9);
}

function partNameOf(listing: Sm5Listing, declarations: Sm5Declarations, baseProgram: Part | undefined): string {
  const usual = programPartName(declarations);
  if (listing.partName !== undefined || baseProgram === undefined || baseProgram.name === usual)
    return listing.partName ?? usual;
  return programPartName(readSm5Declarations(baseProgram)) === usual ? baseProgram.name : usual;
}

/** The base's parts with the new ones in the places of the old. A signature that it lacked comes before the program. */
function replaceParts(base: Container, signatures: readonly PartData[], program: PartData): PartData[] {
  const families: (readonly string[])[] = Object.values(signaturePartNames);
  const familyOf = ({ name }: PartData): readonly string[] | undefined =>
    families.find((names) => names.includes(name));
  const added = signatures.filter((signature) => !base.parts.some((part) => familyOf(part) === familyOf(signature)));
  return base.parts.flatMap((part) => {
    if (part === fxcProgramOf(base)) return [...added, program];
    return familyOf(part) === undefined
      ? [part]
      : signatures.filter((signature) => familyOf(signature) === familyOf(part));
  });
}

/** The parts for a listing alone. `finishFxc` fills in STAT, and keeps of SFI0 what the code cannot show. */
function newParts(listing: Sm5Listing, signatures: readonly PartData[], program: PartData): PartData[] {
  const features = writeFeatures(BigInt(listing.notesTypedLoads ? FeatureFlag.TypedUAVLoadAdditionalFormats : 0));
  return [...signatures, program, { name: 'SFI0', data: features }, { name: 'STAT', data: new Uint8Array() }];
}

/** Assembles a listing of Shader Model 4.0 to 5.1 into a signed container. */
export function assembleFxc(text: string, options: FxcAssembleOptions = {}): FinishedFxc {
  const { base, unchecked, file } = options;
  let parsed: Examination | undefined;
  const visitorFor = (version: Sm5Version): Examination => {
    parsed = new Examination(version, unchecked);
    return parsed;
  };
  const listing = parseSm5Listing(text, { file, visitorFor });
  const baseProgram = base && fxcProgramOf(base);
  if (base !== undefined && baseProgram === undefined) {
    throw new DxError('wrong-base', 'the listing is of Shader Model 4 or 5, and the base holds no such code', { file });
  }
  const notices: Notices = [];
  if (baseProgram === undefined) acceptRounding(listing, options, notices);
  const needsBase = listing.origin === 'fxc' || listing.rounded.size > 0;
  const code = baseProgram !== undefined && needsBase ? restoreFromBase(listing, baseProgram, options) : listing;
  // The base may have bytes after its last instruction, which no listing shows.
  const isBaseCode =
    baseProgram !== undefined && equalBytes(code.program, baseProgram.data.subarray(0, code.program.length));
  const data = isBaseCode ? baseProgram.data : code.program;
  const examination = (code === listing && parsed) || examine({ name: 'SHEX', offset: 0, data }, unchecked);
  const { survey } = examination;
  const program = { name: partNameOf(listing, survey.declarations, baseProgram), data };

  const signatures = signatureKindsOf(listing.shaderKind).map((kind) =>
    signaturePart(kind, listing, { base, isBaseCode, survey }, notices),
  );
  let parts = base === undefined ? newParts(listing, signatures, program) : replaceParts(base, signatures, program);
  if (!hasSameLevel9(listing, base)) {
    parts = parts.filter(({ name }) => !level9Parts.includes(name));
    notices.push(
      fxcNotice(
        'level9-dropped',
        'the level 9 program in the listing cannot be assembled, and was dropped; the shader needs feature level 10',
      ),
    );
  }
  if (base === undefined && listing.otherParts.length > 0) {
    notices.push(
      fxcNotice(
        'parts-not-listed',
        `a listing does not hold these parts of its shader, and no base supplies them: ${listing.otherParts.join(', ')}`,
      ),
    );
  }
  const placeOf = ({ part, offset = 0 }: Diagnostic): Place | undefined =>
    part === program.name
      ? listing.placeOfInstruction(code.offsets.indexOf(offset))
      : placeOfElement(listing, part ?? '', offset);
  const finished = finishFxc(parts, { base, trustsBase: true, unchecked, examination, placeOf });
  return { container: finished.container, notices: [...notices, ...finished.notices] };
}
