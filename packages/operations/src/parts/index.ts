export { type GetPartOptions, getPart } from './get-part';
export { createPartLoader, loadPartContent } from './load-part';
export type { Edited, EditNotice } from './rebuild';
export { type SetPartOptions, setPart } from './set-part';
