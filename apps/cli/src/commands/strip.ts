import { Command } from '@commander-js/extra-typings';
import { strip } from '@dxcontainer/operations';
import { taskCommand } from '../command';
import { editableShaders } from '../input/shaders';
import { list, partName, splitAtCommas } from '../options/values';
import { note } from '../output/messages';
import { UsageError } from '../usage';

const syntax = new Command('strip')
  .description('Remove debug data, reflection, the root signature, private data, or parts by name')
  .argument('[inputs...]')
  .option('--debug', 'the debug module and the sources')
  .option('--reflection', 'names, layouts and statistics')
  .option('--root-signature', 'the embedded root signature')
  .option('--private', 'private data')
  .option('--part <name>', 'every part of this name; may be repeated', list)
  .option('--only <name>', 'every part but those of this name; may be repeated', list);

export default taskCommand(syntax, 'edits', (options) => {
  const { debug, reflection, rootSignature } = options;
  const [parts, only] = [options.part, options.only].map((names) => names && splitAtCommas(names).map(partName));
  const what = { debug, reflection, rootSignature, private: options.private, parts, only };
  if (!Object.values(what).some(Boolean)) {
    throw new UsageError(
      'say what to strip: --debug, --reflection, --root-signature, --private, --part NAME or --only NAME',
    );
  }
  return {
    reads: editableShaders,
    depth: 'parts',
    run({ bytes, inBatch }) {
      const { container, notices, removed } = strip(bytes, what);
      const isIdle = removed.length + notices.length === 0 && !inBatch;
      return {
        output: container,
        kind: 'container',
        notices: isIdle ? [note('there is nothing of that kind to strip')] : notices,
      };
    },
  };
});
