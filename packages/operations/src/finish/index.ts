export { type DxilEdit, finishEdit } from './finish-edit';
export type { Finished, FinishNoticeCode, FinishOptions } from './result';
