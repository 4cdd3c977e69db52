import {
  type CheckOptions,
  checkPipeline,
  checkShader,
  hasErrors,
  printFindings,
  printPipeline,
} from '@dxcontainer/check';
import { DxError } from '@dxcontainer/format';
import { loadRootSignature } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { type SharedOptions, type Task, UsageError } from '../command';
import { describeNotice } from '../io/failure';
import { readFile, readInputs, withLabel } from '../io/read';
import { type RootSignatureFlags, rootSignatureOptions } from '../io/root-signatures';
import { shaders } from '../io/shaders';
import { checkNotAnInput, writeResult } from '../io/stream';
import { writeStandardError } from '../io/terminal';

interface Options extends SharedOptions, RootSignatureFlags {
  rootSignature?: string;
  pipeline?: boolean;
  json?: boolean;
  /** The root signature once it is loaded. It is plain data, so each thread gets it from here. */
  against?: CheckOptions;
}

function loadGiven(options: Options): CheckOptions {
  const { rootSignature: path, rsVersion, macro, entry, define, include } = options;
  if (path === undefined) {
    if (rsVersion ?? macro ?? entry ?? define ?? include)
      throw new UsageError('--rs-version, --macro, --entry, -D and -I need --root-signature');
    return {};
  }
  checkNotAnInput(options.output, [{ path }]);
  const notices: string[] = [];
  const label = path === '-' ? '<stdin>' : path;
  const bytes = readFile(path);
  const reading = rootSignatureOptions(options, { label, path, bytes }, notices);
  const rootSignature = withLabel(label, () => loadRootSignature(bytes, reading));
  for (const notice of notices) writeStandardError(describeNotice(notice, label));
  return { rootSignature };
}

export function createTask({ json, colour, against }: Options): Task {
  return {
    reads: shaders,
    outputName: (name) => name,
    joins: json ? 'json-array' : 'text',
    run({ label: file, bytes }) {
      const findings = checkShader(bytes, against);
      return {
        output: json ? printJson({ file, findings }) : printFindings(file, findings, colour),
        failed: hasErrors(findings),
      };
    },
  };
}

export async function run(
  args: string[],
  options: Options,
  runTask: (inputs: string[]) => Promise<number>,
): Promise<number> {
  options.against = loadGiven(options);
  if (!options.pipeline) return runTask(args);
  const inputs = await readInputs(args, shaders);
  if (inputs.length === 0) throw new DxError('no-input', 'no file there is a shader');
  const reports = checkPipeline(
    inputs.map(({ label: file, bytes }) => ({ file, bytes })),
    options.against,
  );
  const output = options.json ? printJson(reports) : printPipeline(reports, options.colour);
  return writeResult({ output, failed: reports.some(({ findings }) => hasErrors(findings)) }, options, inputs);
}
