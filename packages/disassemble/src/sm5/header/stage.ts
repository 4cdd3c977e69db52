import { ShaderKind, type Statistics } from '@dxcontainer/format';
import type { Column, Comments } from '../../comments';

const domainColumns: readonly Column[] = [
  ['Tessellation Domain', -20],
  ['# of control points', 20],
];
const outputColumns: readonly Column[] = [
  ['Tessellation Output Primitive', -30],
  ['Partitioning Type', -18],
];
const domains = ['Undefined', 'Isoline', 'Triangle', 'Quadrilateral'];
const primitives = ['Undefined', 'Point', 'Line', 'Clockwise Triangles', 'Counter-Clockwise Triangles'];
const partitionings = ['Undefined', 'Integer', 'Integer Power of 2', 'Odd Fractional', 'Even Fractional'];

const wordFor = (words: readonly string[], value = 0): string => words[value] ?? 'Undefined';

/** Prints what STAT says of the stage: the tessellator's settings, or that a pixel shader runs for each sample. */
export function printStageFacts(out: Comments, shaderKind: number, statistics: Statistics): void {
  if (shaderKind === ShaderKind.Pixel && statistics.sampleFrequency)
    out.lines('Pixel Shader runs at sample frequency', '');
  if (shaderKind === ShaderKind.Hull || shaderKind === ShaderKind.Domain) {
    out.tableHead(domainColumns);
    out.row(domainColumns, wordFor(domains, statistics.tessellatorDomain), statistics.controlPoints ?? 0);
    out.lines('');
  }
  if (shaderKind === ShaderKind.Hull) {
    out.tableHead(outputColumns);
    out.row(
      outputColumns,
      wordFor(primitives, statistics.outputPrimitive),
      wordFor(partitionings, statistics.partitioning),
    );
    out.lines('');
  }
}
