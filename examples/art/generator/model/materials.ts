import type { Material } from './render.ts';

export const IRON: Material = { ramp: 'steel', shade: 4, gloss: 4 };
export const CHROME: Material = { ramp: 'steel', shade: 11, gloss: 4 };
export const BRASS: Material = { ramp: 'amber', shade: 10, gloss: 4 };
export const BLACK: Material = { ramp: 'grey', shade: 2, gloss: 3 };
export const PAPER: Material = { ramp: 'cream', shade: 13 };
export const LAMPLIGHT: Material = { ramp: 'amber', shade: 14, shines: true };
export const OAK: Material = { ramp: 'wood', shade: 6.5, gloss: 1.5, grain: 0.6 };
