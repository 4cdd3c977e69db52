import { printListing } from '@dxcontainer/disassemble';
import { attempt, DxError, FindingsError, type Part } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { type AssembleOptions, assemble } from '@dxcontainer/operations';
import { findPart, readContainer } from '@dxcontainer/reader';
import { parseSm5Listing, readSm5Program, writeSm5Program } from '@dxcontainer/sm5';
import { ofText, type Seeds, type Target } from '../target';

const programOf = (bytes: Uint8Array): Part | undefined => findPart(readContainer(bytes), 'SHEX', 'SHDR');

/** Whatever tokens can be read must come back, through the model and through the exact listing. */
function roundTrip(bytes: Uint8Array): void {
  const part = programOf(bytes);
  if (part === undefined) return;
  const program = readSm5Program(part);
  if (!equalBytes(writeSm5Program(program), part.data)) throw new Error('the model lost bits');
  // A listing does not show the rest of a damaged header, and has no name for an unknown target.
  const listing = attempt(() => parseSm5Listing(printListing({ parts: [part] }, { exact: true })));
  if (listing instanceof DxError && listing.reason.includes('target')) return;
  const code = writeSm5Program({ ...program, unused: undefined, trailingBytes: undefined });
  if (listing instanceof DxError || !equalBytes(listing.program, code)) throw new Error('the exact listing lost bits');
}

/** A refusal has no place of its own, so each of its findings in the code must have a line. */
function assembleText(text: Uint8Array, options: AssembleOptions): void {
  const result = attempt(() => assemble(text, options));
  if (result instanceof FindingsError) {
    if (result.findings.some(({ code, line }) => code.startsWith('code-') && line === undefined))
      throw new Error('a finding has no line');
  } else if (result instanceof DxError) throw result;
}

/** Listings of Shader Model 4 and 5, and the tokens that they stand for. */
export function createTargets(seeds: Seeds): Target[] {
  const shaders = seeds.containers.filter(programOf);
  const bases = new Map(
    shaders.flatMap((base) => [true, false].map((exact) => [encodeUtf8(printListing(base, { exact })), base] as const)),
  );
  return [
    ofText(
      'SM4/5 listing',
      [...bases.keys()],
      [
        (text) => assembleText(text, { rounded: true }),
        (text) => assembleText(text, { unchecked: true, rounded: true }),
        (text, seed) => assembleText(text, { base: bases.get(seed) }),
      ],
    ),
    seeds.ofParts('SM4/5 round trip', /SHDR|SHEX/, [roundTrip]),
  ];
}
