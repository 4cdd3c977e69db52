export { type DxilEdit, type FxcEdit, finishEdit } from './finish-edit';
export type { Finished, FinishNoticeCode, FinishOptions } from './result';
