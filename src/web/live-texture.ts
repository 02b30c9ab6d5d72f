import type { Textures } from '../engine';
import { checkImageSize } from '../level/limits';
import type { View } from './api';

export type LiveSource = HTMLCanvasElement | OffscreenCanvas | HTMLVideoElement;

export interface LiveTextureOptions extends NonNullable<Parameters<Textures['set']>[2]> {
  /** The texture's size in pixels. Default: the source's, shrunk to 512 a side at most. */
  size?: [number, number];
}

/** Each pixel is read back and copied every frame, so a whole video frame would cost more than the view. */
const LONGEST_SIDE = 512;

/** Keeps a texture showing a canvas or a video, until the returned function is called. */
export function liveTexture(
  view: View,
  name: string,
  source: LiveSource,
  { size, ...spec }: LiveTextureOptions = {},
): () => void {
  if (size) checkImageSize(name, ...size, 0);
  const staging = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const video = 'videoWidth' in source ? source : undefined;
  const options = { live: true, ...spec };
  let shownTime: number | undefined;

  function copy(): void {
    if (video && (video.readyState < video.HAVE_CURRENT_DATA || video.currentTime === shownTime)) return;
    const [across, down] = video ? [video.videoWidth, video.videoHeight] : [source.width, source.height];
    if (!across || !down) return;
    shownTime = video?.currentTime;
    const shrink = Math.max(across, down, LONGEST_SIDE) / LONGEST_SIDE;
    const [width, height] = size ?? [Math.ceil(across / shrink), Math.ceil(down / shrink)];
    const { canvas } = staging;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    staging.clearRect(0, 0, width, height);
    staging.drawImage(source, 0, 0, width, height);
    view.engine.textures.set(name, staging.getImageData(0, 0, width, height), options);
  }

  function start(): void {
    // Things can name the texture at once, though a video has yet to give a picture.
    if (!view.engine.textures.names.includes(name)) view.engine.textures.define(name, '#000');
    shownTime = undefined;
    copy();
  }

  start();
  const stops = [
    view.on('beforeFrame', copy),
    view.engine.on('load', start),
    view.engine.on('restore', start),
  ];
  return () => stops.forEach((stop) => stop());
}
