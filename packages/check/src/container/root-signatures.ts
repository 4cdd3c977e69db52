import { RootFlag, type RootSignature } from '@dxcontainer/format';
import { type Container, findProgramPart, readRootSignature } from '@dxcontainer/reader';
import { validateRootSignature } from '@dxcontainer/root-signature';
import { checkAgainstRootSignature, listRootSignatureParts, type RootSignaturePart } from '../bindings/check-shader';
import { type Finding, finding } from '../finding';

type Embedded = RootSignaturePart & { signature: RootSignature };

/** Faults past this many help nobody. */
const maxFaults = 1000;

function validate({ name, part, signature }: Embedded, isInShader: boolean): Finding[] {
  const title = `The ${isInShader ? 'embedded ' : ''}root signature${name === undefined ? '' : ` ${name}`}`;
  const place = { part: part.name, offset: part.offset };
  const faults = validateRootSignature(signature).slice(0, maxFaults);
  return faults.map(({ code, reason }) =>
    // The compilers let this through, and the shader still loads when its pipeline is given another root signature.
    code === 'rootsig-too-large' && isInShader
      ? finding(
          'embedded-root-signature-too-large',
          `${title} cannot be created, so the pipeline needs another: ${reason}.`,
          place,
        )
      : finding('root-signature-invalid', `${title} is not valid: ${reason}.`, place),
  );
}

/** A state object may associate other root signatures with a library than its own subobjects. */
function asSubobjectWarning(found: Finding): Finding {
  return found.severity === 'error' && found.code !== 'malformed-part'
    ? finding('library-subobject-mismatch', found.message)
    : found;
}

function checkShaderAgainst(
  container: Pick<Container, 'parts'>,
  embedded: Embedded[],
  given?: RootSignature,
): Finding[] {
  if (given !== undefined) {
    const locals = embedded.filter(
      ({ name, signature }) => name !== undefined && signature.flags & RootFlag.LocalRootSignature,
    );
    return checkAgainstRootSignature(
      container,
      given,
      locals.map(({ signature }) => signature),
    ).findings;
  }
  if (embedded.length === 0) return [];
  const [first, ...others] = embedded.map(({ signature }) => signature);
  const { findings } = checkAgainstRootSignature(container, first, others);
  return embedded[0].name === undefined ? findings : findings.map(asSubobjectWarning);
}

/** Validates the root signatures in a container, and checks its shader against `given` or else against them. */
export function checkRootSignatures(container: Pick<Container, 'parts'>, given?: RootSignature): Finding[] {
  const embedded = listRootSignatureParts(container).map((each) => ({
    ...each,
    signature: readRootSignature(each.part),
  }));
  const isInShader = findProgramPart(container) !== undefined;
  return embedded.flatMap((each) => validate(each, isInShader)).concat(checkShaderAgainst(container, embedded, given));
}
