export type * from './web/terminal/api';
export { attachTerminals } from './web/terminal/attach';
export { createTerminals } from './web/terminal/terminals';
