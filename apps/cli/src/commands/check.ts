import { Command } from '@commander-js/extra-typings';
import { checkPipeline, checkShader, hasErrors, printFindings, printPipeline } from '@dxcontainer/check';
import type { Diagnostic, RootSignature } from '@dxcontainer/format';
import { loadRootSignature } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { listBatch } from '../batch/file-batch';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { withLabel } from '../input/open';
import { rootSignatureOptions } from '../input/root-signatures';
import { shaders } from '../input/shaders';
import { readSideInput } from '../input/side-input';
import { withRootSignatureOptions } from '../options/root-signature';
import { describeDiagnostic } from '../output/messages';
import { writeStandardError } from '../output/terminal';
import { UsageError } from '../usage';

const syntax = withRootSignatureOptions(
  new Command('check')
    .description('Find out why a shader or a pipeline would not load')
    .argument('[inputs...]')
    .option('--root-signature <file>', 'check against this root signature, in any form')
    .option('--pipeline', 'take the inputs as the stages of one pipeline, in any order')
    .option('--json', 'print JSON'),
);

type Options = OptionsOf<typeof syntax>;

function loadGiven(options: Options): RootSignature | undefined {
  const { rootSignature: path, rsVersion, macro, entry, define, include } = options;
  if (path === undefined) {
    if (rsVersion ?? macro ?? entry ?? define ?? include)
      throw new UsageError('--rs-version, --macro, --entry, -D and -I need --root-signature');
    return undefined;
  }
  const notices: Diagnostic[] = [];
  const file = readSideInput(path);
  const rootSignature = withLabel(file.label, () =>
    loadRootSignature(file.bytes, rootSignatureOptions(options, file, notices)),
  );
  for (const notice of notices) writeStandardError(describeDiagnostic(notice, file.label));
  return rootSignature;
}

function createTask({
  json,
  colour,
  pipeline,
  against,
}: Options & { against?: RootSignature }): Task<{ file: string; bytes: Uint8Array }> {
  return {
    reads: shaders,
    depth: 'code',
    givesVerdict: true,
    joins: json && !pipeline ? 'json-array' : 'text',
    run({ label: file, bytes }) {
      if (pipeline) return { gathered: { file, bytes } };
      const findings = checkShader(bytes, { rootSignature: against });
      return {
        output: json ? printJson({ file, findings }) : printFindings(file, findings, colour),
        failed: hasErrors(findings),
      };
    },
    conclude({ gathered, failed, report }) {
      if (!pipeline || failed) return;
      const reports = checkPipeline(gathered, { rootSignature: against });
      const output = json ? printJson(reports) : printPipeline(reports, colour);
      report({ output, failed: reports.some(({ findings }) => hasErrors(findings)) });
    },
  };
}

export default jobCommand(
  syntax,
  'one',
  (options, [inputs]) => listBatch(inputs, { ...options, against: loadGiven(options) }),
  jobOf(createTask),
);
