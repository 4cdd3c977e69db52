import { checkAgreement, checkShader, printSarif } from '@dxcontainer/check';
import { decodeUtf8, encodeUtf8 } from '@dxcontainer/format/text';
import {
  listShader,
  matchShader,
  parsePipelineFile,
  parseShaderFilter,
  printRows,
  readSearchable,
} from '@dxcontainer/operations';
import { ofText, type Seeds, type Target } from '../target';

const filters = [
  'stage=pixel|vs model>=6.6 !unsigned',
  'register=t3,space1 name="a b*" op=Sample ps_6_0 hash=0x1C291CA3',
];
const pipelines = `{ "rootSignature": "a", "pipelines": [["b"], { "name": "c", "shaders": ["d", "e"],
  "rootSignature": { "file": "f", "version": 1.1, "defines": ["G=1"] } }] } // h`;

export function createTargets(seeds: Seeds): Target[] {
  const shader = readSearchable('a', seeds.containers[0]);
  const asksAll = parseShaderFilter('op!=a resource!=a');
  return [
    ofText('filter', filters.map(encodeUtf8), [(bytes) => matchShader(parseShaderFilter(decodeUtf8(bytes)), shader)]),
    ofText('file of pipelines', [encodeUtf8(pipelines)], [(bytes) => parsePipelineFile(bytes, 'a.json')]),
    seeds.ofParts('list and gate', /^(?:DXIL|STAT|SHEX|SHDR|RDEF|RDAT|SFI0|HASH)$/, [
      (bytes) => printRows([listShader('a', bytes, asksAll) ?? shader.row]),
      (bytes) => checkAgreement(bytes),
      (bytes) => printSarif([{ file: 'a', findings: checkShader(bytes) }]),
    ]),
  ];
}
