import * as v from 'valibot';
import { LIMITS } from '../level/limits';
import { between, fov, whole } from '../level/schema';
import { bindingsSchema } from './input/bindings';

const pixels = v.optional(whole(1, LIMITS.framePixels));
const flag = v.optional(v.boolean());
const checkedElsewhere = v.optional(v.unknown());

export const displaySchema = v.strictObject({
  width: pixels,
  height: pixels,
  rays: pixels,
  maxPixels: v.optional(between(1, LIMITS.framePixels)),
  fov: v.optional(fov),
});

export const mountSchema = v.strictObject({
  ...displaySchema.entries,
  level: v.unknown(),
  backend: checkedElsewhere,
  mipmaps: checkedElsewhere,
  signal: checkedElsewhere,
  onProgress: checkedElsewhere,
  controls: flag,
  bindings: v.optional(bindingsSchema),
  actions: flag,
  paused: flag,
  loop: flag,
  label: v.optional(v.string()),
});
