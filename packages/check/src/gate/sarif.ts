import { expectArray } from '@dxcontainer/format';
import { printJson } from '@dxcontainer/reflect';
import { type Finding, findingCodes } from '../finding';
import { printWhere } from '../print';

/** The findings of one file. */
export interface FileReport {
  file: string;
  /** The file on disk, where `file` names one of several shaders in it. */
  path?: string;
  findings: readonly Finding[];
}

/** A path as a URI reference. A relative one stays relative, which code scanning takes from the repository's root. */
function uriOf(path: string): string {
  const steps = path.replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');
  // A lone surrogate has no encoding.
  const encode = (text: string): string =>
    encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replaceAll('%2F', '/');
  if (/^[a-z]:\//i.test(steps)) return `file:///${steps.slice(0, 2)}${encode(steps.slice(2))}`;
  return steps.startsWith('/') ? `file:${steps.startsWith('//') ? '' : '//'}${encode(steps)}` : encode(steps);
}

/** In a message's text, square brackets would start a link, and braces a placeholder. */
const plainText = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

function describeResult({ file, path = file }: FileReport, found: Finding, ruleIndex: number): object {
  const { code, severity, message, offset } = found;
  // Code scanning wants a line, even in a binary file.
  const region = { startLine: found.line ?? 1, startColumn: found.column };
  return {
    ruleId: code,
    ruleIndex,
    level: severity,
    message: { text: plainText(`${path === file ? '' : `${file}: `}${printWhere(found)}${message}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(path) }, region } }],
    properties: { part: found.part, offset, mend: found.mend },
  };
}

/**
 * Findings as a SARIF 2.1.0 log, which code scanning services take.
 *
 * ```ts
 * writeFileSync('shaders.sarif', printSarif([{ file: 'shader.dxil', findings: checkShader(bytes) }]));
 * ```
 */
export function printSarif(reports: readonly FileReport[], { version }: { version?: string } = {}): string {
  expectArray(reports, 'reports');
  const codes = [...new Set(reports.flatMap(({ findings }) => findings.map(({ code }) => code)))].sort();
  const rules = codes.map((id) => ({
    id,
    shortDescription: { text: id.replaceAll('-', ' ') },
    defaultConfiguration: { level: findingCodes[id] },
  }));
  const results = reports.flatMap((report) =>
    report.findings.map((found) => describeResult(report, found, codes.indexOf(found.code))),
  );
  return printJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'dxcontainer', version, rules } }, results }],
  });
}
