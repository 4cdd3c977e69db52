import {
  asSigned,
  asString,
  asTuple,
  asUnsigned,
  asValue,
  type IrModule,
  type Metadata,
  newTuple,
} from '@dxcontainer/bitcode';
import { DxError } from '@dxcontainer/format';
import { type DxilSignatures, signatureNames } from '../metadata/signatures';

/** What one row of a signature is called, and where it lies. */
export interface SignatureRow {
  semantic: string;
  index: number;
  /** -1 for a value that has no register. */
  register: number;
  /** The first component, 0 for x. */
  column: number;
}

/** Gives what a row is to become. */
export type ChangeRow = (signature: keyof DxilSignatures, row: SignatureRow) => SignatureRow;

const ElementField = { Name: 1, Indices: 4, StartRow: 8, StartColumn: 9 } as const;

/** The rows of an array or a matrix are one element, with one name and one place. */
function checkOneElement(before: SignatureRow[], after: SignatureRow[]): void {
  const [first] = after;
  const span = `${before[0].semantic}${before[0].index} to ${before[0].semantic}${before[before.length - 1].index}`;
  if (after.some(({ semantic }) => semantic !== first.semantic)) {
    throw new DxError('cannot-rename', `${span} are one array or matrix, so all its rows must get the same name`);
  }
  if (after.some(({ register, column }, row) => register !== first.register + row || column !== first.column)) {
    throw new DxError(
      'cannot-link',
      `${span} are one array or matrix, and the stage before does not keep them together`,
    );
  }
}

function changeElement(
  { constants }: IrModule,
  record: Metadata,
  change: (row: SignatureRow) => SignatureRow,
): Metadata {
  const fields = [...(asTuple(record) ?? [])];
  const [startRow, startColumn] = [asValue(fields[ElementField.StartRow]), asValue(fields[ElementField.StartColumn])];
  const before = (asTuple(fields[ElementField.Indices]) ?? []).map((index, row) => ({
    semantic: asString(fields[ElementField.Name]) ?? '',
    index: asUnsigned(index) ?? 0,
    register: (asSigned(startRow) ?? 0) + row,
    column: asSigned(startColumn) ?? 0,
  }));
  if (before.length === 0 || startRow === undefined || startColumn === undefined) return record;
  const after = before.map(change);
  checkOneElement(before, after);
  fields[ElementField.Name] = after[0].semantic;
  fields[ElementField.Indices] = newTuple(after.map(({ index }) => constants.i32(index)));
  fields[ElementField.StartRow] = constants.integer(startRow.type, after[0].register);
  fields[ElementField.StartColumn] = constants.integer(startColumn.type, after[0].column);
  return newTuple(fields);
}

/**
 * Renames and moves the elements of a shader's signatures. The code needs no change, since it names an element by its
 * number, and counts rows and columns from the element's own start.
 *
 * @throws `cannot-rename` or `cannot-link` where the rows of an array would part ways.
 */
export function changeElements(ir: IrModule, change: ChangeRow): void {
  const entry = ir.namedMetadata.get('dx.entryPoints')?.[0];
  const lists = asTuple(entry?.operands[2]);
  if (entry === undefined || lists === undefined) return;
  // An input and an output that are alike are one node, so each is copied and none is changed in place.
  entry.operands[2] = newTuple(
    lists.map((list, position) => {
      const records = asTuple(list)?.map((record) =>
        changeElement(ir, record, (row) => change(signatureNames[position], row)),
      );
      return records === undefined ? list : newTuple(records);
    }),
  );
}
