export { type AdaptiveOptions, adaptResolution } from './adaptive';
export type * from './api';
export { DEFAULT_BINDINGS } from './input/bindings';
export { receiveInput, sendInput } from './input/worker';
export { type LiveSource, liveTexture, type LiveTextureOptions } from './live-texture';
export { mount } from './mount';
export { type DepthOptions, showDepth } from './overlays/depth';
export type { InsetOptions } from './overlays/inset';
export { type MapOptions, showMap, showMinimap } from './overlays/map';
