import type { Finding, Mend } from '../finding';

/** What else each task mends on its way. Assembling also signs. */
const alsoMends: Partial<Record<Mend, (Mend | undefined)[]>> = { sign: ['sign'], assemble: ['assemble', 'sign'] };

/** Drops the advice to sign or to assemble where the file would still have an error afterwards. */
export function withWorkingMends(findings: Finding[]): Finding[] {
  const needed = [...new Set(findings.filter(({ severity }) => severity === 'error').map(({ mend }) => mend))];
  return findings.map((found) => {
    const { mend, ...rest } = found;
    const mended = mend && alsoMends[mend];
    return mended === undefined || needed.every((each) => mended.includes(each)) ? found : rest;
  });
}
