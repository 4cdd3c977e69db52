import { checkShader } from '@dxcontainer/check';
import { cases } from '../packages/validate/test/cases';

/** The codes of the errors that `check` finds in a container that is not signed yet. */
export function errorCodesOf(container: Uint8Array) {
  return checkShader(container).flatMap(({ severity, code }) =>
    severity === 'error' && code !== 'digest-missing' ? code : [],
  );
}

/** Messages of `dxv` that no case states, with the codes that mean the same. */
const otherMessages: [RegExp, string[]][] = [
  [/^Root Signature in DXIL container/, ['resource-unbound']],
  [/^Metadata error encountered/, ['bad-metadata']],
  [/^DXIL container mismatch for 'ViewIDState'/, ['bad-metadata']],
  [/^SV_\w+ must be /, ['semantic-type']],
];

/** The codes that mean the same as a message of `dxv`. Each rule's case states the words of its message. */
export function codesForMessage(message: string) {
  return [
    ...cases.flatMap(({ code, verdicts }) => (verdicts.some((words) => message.includes(words)) ? code : [])),
    ...otherMessages.flatMap(([pattern, codes]) => (pattern.test(message) ? codes : [])),
  ];
}
