// The first frame of an Aseprite file, with its visible layers laid over one another.
// The libraries for this format need Node, and only list the layers.
import { LIMITS } from '../../level/limits';
import type { Image, Size } from '../../level/types';
import type { Bytes } from '../files';
import { inflate } from './inflate';

const FIRST_FRAME = 128;
const CHUNK = { oldPalette: 0x4, layer: 0x2004, cel: 0x2005, palette: 0x2019 };
const LAYER = { visible: 1, background: 8, reference: 64 };
const CEL = { raw: 0, compressed: 2 };

interface Layer {
  isShown: boolean;
  isBackground: boolean;
  /** From 0 to 1. */
  opacity: number;
}

/** One layer's picture in one frame. */
interface Cel extends Size, Layer {
  left: number;
  top: number;
  order: number;
  type: number;
  content: Bytes;
}

export async function decodeAseprite(bytes: Bytes, checkSize: (size: Size) => void): Promise<Image> {
  const file = viewOf(bytes);
  if (bytes.length < Math.max(FIRST_FRAME + 16, file.getUint32(0, true)))
    throw new Error('the file is cut short');
  const [width, height, depth] = [8, 10, 12].map((at) => file.getUint16(at, true));
  if (![8, 16, 32].includes(depth) || width * height === 0) throw new Error('its header is damaged');
  checkSize({ width, height });
  const { cels, palette } = readFirstFrame(bytes);
  const pixelBytes = depth / 8;
  if (cels.reduce((sum, cel) => sum + cel.width * cel.height * 4, 0) > LIMITS.textureBytes)
    throw new Error(`its layers pass the limit of ${LIMITS.textureBytes >> 20} MB. Export it as a PNG`);

  const image = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  for (const cel of cels) {
    const size = cel.width * cel.height * pixelBytes;
    const samples = cel.type === CEL.raw ? cel.content : await inflate([cel.content], size);
    if (samples.length < size) throw new Error('its pixel data is damaged');
    const clearIndex = cel.isBackground ? -1 : bytes[28];
    layOver(image, cel, (pixel, channel) => {
      if (depth === 32) return samples[pixel * 4 + channel];
      if (depth === 16) return samples[pixel * 2 + (channel === 3 ? 1 : 0)];
      return samples[pixel] === clearIndex ? 0 : palette[samples[pixel] * 4 + channel];
    });
  }
  return image;
}

const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The cels that show, bottom first, and the palette as RGBA. */
function readFirstFrame(bytes: Bytes): { cels: Cel[]; palette: Uint8Array } {
  const file = viewOf(bytes);
  const layers: Layer[] = [];
  const groupIsShown = [true];
  const cels: Cel[] = [];
  const palettes: Record<number, Bytes | undefined> = {};
  const end = FIRST_FRAME + file.getUint32(FIRST_FRAME, true);
  for (let at = FIRST_FRAME + 16, size; at < end; at += size) {
    size = file.getUint32(at, true);
    if (size < 6 || at + size > bytes.length) throw new Error('its layers are damaged');
    const kind = file.getUint16(at + 4, true);
    const body = bytes.subarray(at + 6, at + size);
    const word = (offset: number): number => body[offset] | (body[offset + 1] << 8);
    const signed = (offset: number): number => (word(offset) << 16) >> 16;
    if (kind === CHUNK.palette || kind === CHUNK.oldPalette) palettes[kind] = body;
    if (kind === CHUNK.layer) {
      const [flags, nesting] = [word(0), word(4)];
      const isShown = groupIsShown[nesting] && (flags & (LAYER.visible | LAYER.reference)) === LAYER.visible;
      groupIsShown[nesting + 1] = isShown;
      const opacity = bytes[14] & 1 ? body[12] / 255 : 1;
      layers.push({ isShown, isBackground: (flags & LAYER.background) > 0, opacity });
    }
    const layer = kind === CHUNK.cel && layers[word(0)];
    if (!layer || !layer.isShown) continue;
    const type = word(7);
    if (type !== CEL.raw && type !== CEL.compressed)
      throw new Error('it has a tilemap layer. Export it as a PNG');
    const shift = signed(9);
    cels.push({
      ...layer,
      opacity: (layer.opacity * body[6]) / 255,
      left: signed(2),
      top: signed(4),
      width: word(16),
      height: word(18),
      // A cel can be shifted past other layers, and then goes beyond the one that it lands on.
      order: word(0) + shift + shift / 65_536,
      type,
      content: body.subarray(20),
    });
  }
  const { [CHUNK.palette]: current, [CHUNK.oldPalette]: old } = palettes;
  return {
    cels: cels.sort((a, b) => a.order - b.order),
    palette: current ? readPalette(current) : readOldPalette(old),
  };
}

function readPalette(body: Bytes): Uint8Array {
  const view = viewOf(body);
  const palette = new Uint8Array(256 * 4);
  const last = Math.min(view.getUint32(8, true), 255);
  for (let index = view.getUint32(4, true), at = 20; index <= last; index++) {
    palette.set(body.subarray(at + 2, at + 6), index * 4);
    const hasName = body[at] & 1;
    at += hasName ? 8 + view.getUint16(at + 6, true) : 6;
  }
  return palette;
}

/** Runs of opaque colours, each after a number of entries to skip. */
function readOldPalette(body: Bytes = new Uint8Array()): Uint8Array {
  const palette = new Uint8Array(256 * 4);
  for (let at = 2, index = 0; at < body.length && index < 256;) {
    index += body[at++];
    for (let left = body[at++] || 256; left > 0 && index < 256; left--)
      palette.set([...body.subarray(at, (at += 3)), 255], index++ * 4);
  }
  return palette;
}

function layOver(
  { width, height, data }: Image,
  cel: Cel,
  sampleAt: (pixel: number, channel: number) => number,
): void {
  for (let y = Math.max(cel.top, 0); y < Math.min(cel.top + cel.height, height); y++) {
    for (let x = Math.max(cel.left, 0); x < Math.min(cel.left + cel.width, width); x++) {
      const pixel = (y - cel.top) * cel.width + x - cel.left;
      const over = sampleAt(pixel, 3) * cel.opacity;
      if (over < 1) continue;
      const out = (y * width + x) * 4;
      const under = data[out + 3] * (1 - over / 255);
      for (let color = 0; color < 3; color++)
        data[out + color] = (sampleAt(pixel, color) * over + data[out + color] * under) / (over + under);
      data[out + 3] = over + under;
    }
  }
}
