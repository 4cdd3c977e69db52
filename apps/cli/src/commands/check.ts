import { Command, Option } from '@commander-js/extra-typings';
import { checkPipeline, checkShader, type FileReport, parseFindingCode } from '@dxcontainer/check';
import { DxError } from '@dxcontainer/format';
import { confirmLinkAdvice, createRootSignatureLoader, type PipelineEntry } from '@dxcontainer/operations';
import { type FileBatch, listBatch } from '../batch/file-batch';
import type { Batch, Job } from '../batch/job';
import { guard } from '../batch/outcome';
import { addTextResult, endingOf } from '../batch/results';
import { estimateBytes } from '../batch/size';
import type { Input, Result, Task } from '../batch/task';
import { TaskJob } from '../batch/task-job';
import { jobCommand, type OptionsOf } from '../command';
import { compileExcludes } from '../input/exclude';
import { createLoaderCache, type RootSignatureLoader, readPipelines } from '../input/pipelines';
import { rootSignatureOptions, tryRootSignature } from '../input/root-signatures';
import { shaders } from '../input/shaders';
import { readSideInput, readSideShader, type SideInput } from '../input/side-input';
import { withRootSignatureOptions } from '../options/root-signature';
import { list, splitAtCommas } from '../options/values';
import { concludeReport, reportPipeline, reportShader } from '../output/check-report';
import { asUsage, UsageError } from '../usage';

const syntax = withRootSignatureOptions(
  new Command('check')
    .description('Validate shaders, and find out why a shader or a pipeline would not load')
    .argument('[inputs...]')
    .option('--root-signature <file>', 'check against this root signature, in any form')
    .option('--pipeline', 'take the inputs as the stages of one pipeline, in any order')
    .addOption(
      new Option('--pipelines <file>', 'check each pipeline that this JSON file lists').conflicts([
        'pipeline',
        'filesFrom',
      ]),
    )
    .option('--allow <code>', 'leave out the findings of this code; may be repeated', list)
    .option('--fail-on-warnings', 'make each warning an error')
    .option('-q, --quiet', 'print nothing for what is ok')
    .option('--count', 'end with a count of the files and the findings')
    .option('--json', 'print JSON')
    .addOption(new Option('--sarif', 'print SARIF, for code scanning').conflicts('json')),
);

type Given = OptionsOf<typeof syntax>;
type Options = Given & { rootFile?: SideInput };

interface PipelineBatch extends Batch {
  options: Options;
  pipelines: PipelineEntry[];
}

function readRootFile(given: Given): SideInput | undefined {
  const { rootSignature: path, pipelines, rsVersion, macro, entry, target, define, include } = given;
  if (path !== undefined) {
    const file = readSideInput(path);
    tryRootSignature(given, file, (options) => createRootSignatureLoader(file.bytes, options)([]));
    return file;
  }
  // The root signatures of a pipelines file take all of these but a macro and an entry, which each states for itself.
  if (macro ?? entry ?? (pipelines === undefined && (rsVersion ?? target ?? define ?? include))) {
    throw new UsageError('--rs-version, --macro, --entry, -T, -D and -I need --root-signature');
  }
  return undefined;
}

async function prepare(given: Given, [inputs]: [string[]]): Promise<FileBatch<Options> | PipelineBatch> {
  const allow = asUsage(() => splitAtCommas(given.allow).map(parseFindingCode));
  const options = { ...given, allow, rootFile: readRootFile(given) };
  if (given.pipelines === undefined) return listBatch(inputs, options);
  if (inputs.length > 0) throw new UsageError('--pipelines takes no other input, since its file names the shaders');
  const pipelines = readPipelines(given.pipelines, await compileExcludes(given.exclude));
  if (pipelines.length === 0) throw new DxError('no-input', 'every pipeline is excluded');
  const bytes = estimateBytes(pipelines.flatMap((pipeline) => pipeline.shaders.map((path) => ({ path }))));
  return { options, pipelines, count: pipelines.length, bytes, isBatch: true };
}

function loaderOf(options: Options): RootSignatureLoader | undefined {
  const { rootFile } = options;
  return rootFile && createRootSignatureLoader(rootFile.bytes, rootSignatureOptions(options, rootFile));
}

function checkStages(
  stages: SideInput[],
  load: RootSignatureLoader | undefined,
  options: Options,
  name?: string,
): Result<FileReport[]> {
  const rootSignature = load?.(stages.map(({ bytes }) => bytes));
  const inputs = stages.map(({ label: file, bytes }) => ({ file, bytes }));
  const reports = confirmLinkAdvice(inputs, checkPipeline(inputs, { rootSignature }));
  return reportPipeline(reports, stages, options, name);
}

const gate = { depth: 'validation', givesVerdict: true } as const;

function eachShader(options: Options): Task<FileReport[]> {
  const load = loaderOf(options);
  return {
    ...gate,
    reads: shaders,
    joins: options.json ? 'json-array' : 'text',
    run: (input) => reportShader(checkShader(input.bytes, { rootSignature: load?.([input.bytes]) }), input, options),
    conclude: (ending) => concludeReport(ending, options),
  };
}

function onePipeline(options: Options): Task<Input> {
  return {
    ...gate,
    reads: shaders,
    joins: 'text',
    run: (input) => ({ gathered: input }),
    conclude(ending) {
      // Without one of its stages, the others would get findings that mislead.
      const checked = ending.failures.length === 0 ? checkStages(ending.gathered, loaderOf(options), options) : {};
      const { output, failed, counts = {}, gathered = [] } = checked;
      ending.report({ output, failed });
      concludeReport({ ...ending, counts, gathered: [gathered] }, options);
    },
  };
}

function eachPipeline({ options, pipelines }: PipelineBatch): Job {
  const [loadGiven, loaderFor] = [loaderOf(options), createLoaderCache(options)];
  return {
    ...gate,
    joins: options.json ? 'json-array' : 'text',
    run(index, outcome) {
      const { name, shaders: paths, rootSignature } = pipelines[index];
      guard(outcome, `${options.pipelines}, ${name}`, () => {
        const load = rootSignature === undefined ? loadGiven : loaderFor(rootSignature);
        addTextResult(outcome, checkStages(paths.map(readSideShader), load, options, name));
      });
    },
    conclude: (total, last) => concludeReport(endingOf(total, last), options),
  };
}

export default jobCommand(syntax, 'one', prepare, (batch) => {
  if ('pipelines' in batch) return eachPipeline(batch);
  return batch.options.pipeline
    ? new TaskJob(onePipeline(batch.options), batch)
    : new TaskJob(eachShader(batch.options), batch);
});
