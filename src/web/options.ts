import { featuresSchema } from '../engine/features';
import { anything, between, flag, fov, object, optional, text, whole } from '../level/declare';
import { LIMITS } from '../level/limits';
import { bindingsSchema } from './input/bindings';

const pixels = optional(whole(1, LIMITS.framePixels));
const choice = optional(flag);
const checkedElsewhere = optional(anything);

export const displaySchema = object({
  width: pixels,
  height: pixels,
  rays: pixels,
  maxPixels: optional(between(1, LIMITS.framePixels)),
  fov: optional(fov),
});

export const mountSchema = object({
  ...displaySchema.entries,
  level: anything,
  backend: checkedElsewhere,
  mipmaps: checkedElsewhere,
  features: optional(featuresSchema),
  signal: checkedElsewhere,
  onProgress: checkedElsewhere,
  controls: choice,
  bindings: optional(bindingsSchema),
  actions: choice,
  paused: choice,
  loop: choice,
  label: optional(text),
});
