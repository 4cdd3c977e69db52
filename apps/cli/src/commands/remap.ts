import { Command } from '@commander-js/extra-typings';
import { checkRemapRequests, parseRemapFile, type RemapRequests, remap } from '@dxcontainer/operations';
import { type FileBatch, listBatch } from '../batch/file-batch';
import { pairsOf, requestTask } from '../batch/requests';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { pathFrom } from '../input/paths';
import { readSideInput, readSideShader } from '../input/side-input';
import { list } from '../options/values';
import { asUsage, UsageError } from '../usage';

// `--output` renames a semantic here, so the output file has only its short name, `-o`.
const syntax = new Command('remap')
  .description('Move resources to other registers, rename semantics, or make a stage link to the one before')
  .argument('[inputs...]')
  .option('--bind <from=to>', 'move a name, t3, t3,space1 or space1 to one of the last three; may be repeated', list)
  .option('--input <old=new>', 'rename an input semantic; may be repeated', list)
  .option('--output <old=new>', 'rename an output semantic; may be repeated', list)
  .option('--link-to <previous>', 'move the inputs to where this shader puts its outputs')
  .option('--map <file>', 'take such requests from a JSON file')
  .option('--unchecked', 'write the shader even where the check finds errors');

type Options = OptionsOf<typeof syntax>;
type Prepared = Options & { requests: string[]; previous?: Uint8Array };

const verbs = ['bind', 'input', 'output'] as const;

function requestsOf(requests: string[]): RemapRequests {
  return Object.fromEntries(verbs.map((verb) => [verb, pairsOf(verb, requests)]));
}

function prepare(options: Options, [inputs]: [string[]]): Promise<FileBatch<Prepared>> {
  const file = options.map === undefined ? undefined : readSideInput(options.map);
  const map = file && parseRemapFile(file.bytes, { file: file.label });
  const requests = verbs.flatMap((verb) =>
    [...(map?.[verb] ?? []), ...(options[verb] ?? [])].map((pair) => `${verb} ${pair}`),
  );
  asUsage(() => checkRemapRequests(requestsOf(requests)));
  if (options.linkTo !== undefined && map?.linkTo !== undefined) {
    throw new UsageError(`--link-to was given, and ${options.map} has a "linkTo" too`);
  }
  const linkTo = options.linkTo ?? (file && map?.linkTo && pathFrom(file.path, map.linkTo));
  if (requests.length === 0 && !linkTo)
    throw new UsageError('say what to change: --bind, --input, --output, --link-to or --map');
  return listBatch(inputs, { ...options, requests, previous: linkTo ? readSideShader(linkTo).bytes : undefined });
}

function createTask({ requests, previous, unchecked }: Prepared): Task {
  return requestTask(
    requests,
    unchecked,
    (shader, some, options) => remap(shader, { ...requestsOf(some), linkTo: previous }, options),
    (shader, some, options) => remap(shader, requestsOf(some), options),
  );
}

export default jobCommand(syntax, 'edits', prepare, jobOf(createTask));
