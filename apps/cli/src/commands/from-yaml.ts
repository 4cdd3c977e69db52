import { Command } from '@commander-js/extra-typings';
import { checkAgreement } from '@dxcontainer/check';
import type { Diagnostic } from '@dxcontainer/format';
import { digestState } from '@dxcontainer/hash';
import { fromYaml, mayBeYaml } from '@dxcontainer/yaml';
import { taskCommand } from '../command';
import type { InputKind } from '../input/source';
import { list, numberFrom } from '../options/values';
import { UsageError } from '../usage';

const syntax = new Command('from-yaml')
  .description("Write the container that our YAML, or LLVM's, states")
  .argument('[inputs...]')
  .option('--unchecked', "write content that is larger than its part's Size")
  .option('--docnum <n>', 'take the nth document of a file that holds several', numberFrom(1))
  .option('-D, --define <name=value>', 'fill each [[name]] with the value; may be repeated', list);

const yamlSuffix = /\.ya?ml$/i;

const isYaml = (bytes: Uint8Array, named: boolean): boolean => named || mayBeYaml(bytes);

const yamlFiles: InputKind = {
  expectedNames: yamlSuffix,
  needsWhole: isYaml,
  open: (bytes, named) => (isYaml(bytes, named) ? [{ bytes }] : []),
};

function parseDefine(define: string): [string, string] {
  const split = define.indexOf('=');
  if (split < 1) throw new UsageError(`-D takes NAME=VALUE, not "${define}"`);
  return [define.slice(0, split), define.slice(split + 1)];
}

export default taskCommand(syntax, 'containers', ({ unchecked, docnum, define = [] }) => {
  const defines = Object.fromEntries(define.map(parseDefine));
  return {
    reads: yamlFiles,
    depth: 'interface',
    outputName: (name) => (/[^/\\]\.ya?ml$/i.test(name) ? name.replace(yamlSuffix, '') : `${name}.bin`),
    run({ bytes }) {
      const notices: Diagnostic[] = [];
      const output = fromYaml(bytes, { unchecked, docnum, defines, onNotice: (notice) => notices.push(notice) });
      // The YAML is written as it is stated. A valid digest on parts that contradict the code still needs a warning.
      for (const { code, message } of digestState(output) === 'signed' ? checkAgreement(output) : [])
        notices.push({ code, severity: 'warning', message });
      return { output, kind: 'container', notices };
    },
  };
});
