import { enumName } from '@dxcontainer/format';
import { Level9Conversion, type Level9Mappings } from '@dxcontainer/sm5';
import { type Column, type Comments, printRow, printRule } from '../../comments';

const targetColumn: Column = ['Target Reg', -10];
const bufferColumn: Column = ['Buffer', -7];
const scalarColumns: readonly Column[] = [targetColumn, bufferColumn, ['Source Reg', 10], ['Component', 9]];
const floatColumns: readonly Column[] = [
  targetColumn,
  bufferColumn,
  ['Start Reg', 9],
  ['# of Regs', 9],
  ['Data Conversion', 22],
];
const runtimeColumns: readonly Column[] = [targetColumn, ['Constant Description', 50]];
const samplerColumns: readonly Column[] = [
  ['Target Sampler', -14],
  ['Source Sampler', -15],
  ['Source Resource', -16],
];
const runtimeValues = ['Vertex Shader position offset', 'Instance ID'];

const printConversion = (conversion: number): string => (enumName(Level9Conversion, conversion) ?? 'UNKN').padStart(4);

function printScalars(out: Comments, prefix: string, mappings: Level9Mappings['integers']): void {
  if (mappings.length === 0) return;
  out.tableHead(scalarColumns);
  for (const { target, buffer, source, component } of mappings) {
    out.row(scalarColumns, prefix + target, `cb${buffer}`, source, component);
  }
  out.lines('');
}

/** Prints the tables that say where the registers of a feature level 9 program come from. */
export function printMappings(out: Comments, { floats, integers, booleans, samplers, runtime }: Level9Mappings): void {
  if (floats.length + integers.length + booleans.length > 0)
    out.lines('', 'Constant buffer to DX9 shader constant mappings:', '');
  printScalars(out, 'b', booleans);
  printScalars(out, 'i', integers);
  if (floats.length > 0) {
    out.tableHead(floatColumns);
    for (const { target, buffer, start, count, x, y, z, w } of floats) {
      out.row(
        floatColumns,
        `c${target}`,
        `cb${buffer}`,
        start,
        count,
        `(${[x, y, z, w].map(printConversion).join(',')})`,
      );
    }
    out.lines('');
  }
  if (runtime.length > 0) {
    out.lines('', 'Runtime generated constant mappings:', '');
    out.tableHead(runtimeColumns);
    for (const { target, value } of runtime)
      out.row(runtimeColumns, `c${target}`, runtimeValues[value] ?? 'Unknown Value');
    out.lines('');
  }
  if (samplers.length > 0) {
    out.lines('', 'Sampler/Resource to DX9 shader sampler mappings:', '');
    out.lines(
      printRow(
        samplerColumns,
        samplerColumns.map(([title]) => title),
      ).trimEnd(),
      printRule(samplerColumns),
    );
    for (const { target, sampler, resource } of samplers) {
      out.lines(`${printRow(samplerColumns, [`s${target}`, `s${sampler}`, `t${resource}`])} `);
    }
    out.lines('');
  }
}
