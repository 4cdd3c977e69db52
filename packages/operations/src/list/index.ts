export { type FilterTerm, matchShader, parseShaderFilter, type ShaderFilter } from './filter';
export { listShader, readSearchable } from './read';
export { type Identity, identities, type Searchable, type SearchableBinding, type ShaderRow } from './row';
export {
  groupDuplicates,
  printDuplicates,
  printRows,
  printRowsCsv,
  type RowColumn,
  type RowColumnName,
  rowColumns,
  sortRows,
} from './table';
