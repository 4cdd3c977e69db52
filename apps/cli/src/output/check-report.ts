import {
  applyGate,
  countFindings,
  type FileReport,
  type Finding,
  type Gate,
  hasErrors,
  printFindingCount,
  printFindings,
  printPipeline,
  printSarif,
  type StageReport,
} from '@dxcontainer/check';
import { printable } from '@dxcontainer/format';
import { printJson } from '@dxcontainer/reflect';
import { version } from '../../package.json';
import type { Ending, Result } from '../batch/task';
import { type Subject, withAdvice } from './hints';
import { note } from './messages';

/** How `check` reports. */
export interface ReportOptions extends Gate {
  json?: boolean;
  sarif?: boolean;
  quiet?: boolean;
  count?: boolean;
  colour: boolean;
}

function judge(findings: Finding[], subject: Subject, gate: Gate): Finding[] {
  return applyGate(findings, gate).map((found) => withAdvice(found, subject));
}

/** SARIF is one document, so its files are gathered. The other forms are printed as they come. */
function resultOf(
  files: FileReport[],
  { sarif }: ReportOptions,
  print: () => string | undefined,
): Result<FileReport[]> {
  const findings = files.flatMap((file) => file.findings);
  return {
    output: sarif ? undefined : print(),
    gathered: sarif && findings.length > 0 ? files : undefined,
    counts: { ...countFindings(findings), files: files.length },
    failed: hasErrors(findings),
  };
}

export function reportShader(found: Finding[], subject: Subject, options: ReportOptions): Result<FileReport[]> {
  const { label: file, path } = subject;
  const findings = judge(found, subject, options);
  return resultOf([{ file, path, findings }], options, () => {
    if (options.quiet && findings.length === 0) return undefined;
    return options.json ? printJson({ file, findings }) : printFindings(file, findings, options.colour);
  });
}

/** `name` is given where the pipeline is one of many. */
export function reportPipeline(
  found: StageReport[],
  subjects: Subject[],
  options: ReportOptions,
  name?: string,
): Result<FileReport[]> {
  const { json, quiet, colour } = options;
  const byLabel = new Map(subjects.map((subject) => [subject.label, subject]));
  const subjectOf = ({ file, previous }: StageReport): Subject => ({ ...(byLabel.get(file) as Subject), previous });
  const stages = found.map((stage) => ({ ...stage, findings: judge(stage.findings, subjectOf(stage), options) }));
  const files = stages.map((stage) => ({
    file: name === undefined ? stage.file : `${name}, ${stage.file}`,
    path: subjectOf(stage).path,
    findings: stage.findings,
  }));
  return resultOf(files, options, () => {
    const isOk = stages.every(({ findings }) => findings.length === 0);
    if (json && name === undefined) return printJson(stages);
    if (quiet && isOk) return undefined;
    if (json) return printJson({ name, stages });
    if (name !== undefined && isOk) return `${printable(name)}: ok\n`;
    const shown = quiet ? stages.filter(({ findings }) => findings.length > 0) : stages;
    return name === undefined ? printPipeline(shown, colour) : `${printable(name)}:\n${printPipeline(shown, colour)}\n`;
  });
}

/** Prints the SARIF document and the count. An input that could not be read is an error in both. */
export function concludeReport(ending: Ending<FileReport[]>, { json, sarif, count }: ReportOptions): void {
  const { gathered, counts, failures, report } = ending;
  if (sarif) {
    const unread = failures.map(
      ({ file = '', ...failure }): FileReport => ({ file, findings: [{ ...failure, code: 'not-a-container' }] }),
    );
    report({ output: printSarif([...gathered.flat(), ...unread], { version }) });
  }
  if (!count) return;
  const { error = 0, warning = 0, note: notes = 0, files = 0 } = counts;
  const line = printFindingCount({ error: error + failures.length, warning, note: notes }, files + failures.length);
  report(json || sarif ? { notices: [note(line.trimEnd())] } : { output: line });
}
