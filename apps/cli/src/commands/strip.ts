import { Command } from '@commander-js/extra-typings';
import { type StrippedToPdb, strip, stripToPdb } from '@dxcontainer/operations';
import { taskCommand } from '../command';
import { editableShaders } from '../input/shaders';
import { list, partName, splitAtCommas } from '../options/values';
import { note } from '../output/messages';
import { savePdb } from '../output/pdb-folder';
import { UsageError } from '../usage';

const syntax = new Command('strip')
  .description('Remove debug data, reflection, the root signature, private data, or parts by name')
  .argument('[inputs...]')
  .option('--debug', 'the debug module and the sources')
  .option('--pdb-dir <dir>', 'with --debug, first save what it removes as a PDB in this folder')
  .option('--reflection', 'names, layouts and statistics')
  .option('--root-signature', 'the embedded root signature')
  .option('--private', 'private data')
  .option('--part <name>', 'every part of this name; may be repeated', list)
  .option('--only <name>', 'every part but those of this name; may be repeated', list);

export default taskCommand(syntax, 'edits', (options) => {
  const { debug, pdbDir, reflection, rootSignature } = options;
  if (pdbDir !== undefined && !debug) throw new UsageError('--pdb-dir needs --debug');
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
    // Two shaders may name one PDB, and the first of them must get it in every run.
    isSerial: pdbDir !== undefined,
    run({ bytes, inBatch }) {
      const stripped: StrippedToPdb = pdbDir === undefined ? strip(bytes, what) : stripToPdb(bytes, what);
      const { container, removed, pdb } = stripped;
      const notices = [...stripped.notices, ...(pdb && pdbDir ? savePdb(pdbDir, pdb, options.inPlace) : [])];
      if (removed.length + notices.length === 0 && !inBatch)
        notices.push(note('there is nothing of that kind to strip'));
      return { output: container, kind: 'container', notices };
    },
  };
});
