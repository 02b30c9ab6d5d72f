// Tiles that are smaller than a cell are put together into one image for each cell.
import { encode } from 'fast-png';
import { toBase64 } from '../../level/to-base64';
import { checkImageSize } from '../../level/limits';
import type { Image } from '../../level/types';
import { sourceOf } from '../plan/textures';
import type { Stamp } from '../plan/types';
import type { Canvas, Visit } from './canvas';
import type { LdtkLayer } from './schema';
import type { LayerTile } from './tiles';

interface SmallTiles {
  tiles: LayerTile[];
  /** Of their image. */
  path: string;
  /** A tile's side in that image. */
  size: number;
  meaningOf: (tile: LayerTile) => Stamp;
}

/** A tile, with its corner in the pixels of its cell's image. */
type Piece = LayerTile & { left: number; top: number };

export async function mosaicWalker(
  canvas: Canvas,
  layer: LdtkLayer,
  { tiles, path, size, meaningOf }: SmallTiles,
): Promise<(visit: Visit) => void> {
  const { unit, width, height, textures } = canvas;
  const sheet = sourceOf(path, canvas.opened.file);
  await textures.loadFiles([sheet]);
  const scale = size / layer.__gridSize;
  const side = Math.max(Math.round(unit * scale), 1);

  const cells = new Map<number, Piece[]>();
  for (const tile of tiles) {
    const [west, north] = [tile.px[0] + layer.__pxTotalOffsetX, tile.px[1] + layer.__pxTotalOffsetY];
    for (
      let y = Math.max(Math.floor(north / unit), 0);
      y < height && y * unit < north + layer.__gridSize;
      y++
    ) {
      for (
        let x = Math.max(Math.floor(west / unit), 0);
        x < width && x * unit < west + layer.__gridSize;
        x++
      ) {
        if (!cells.has(y * width + x)) cells.set(y * width + x, []);
        cells.get(y * width + x)!.push({
          ...tile,
          left: Math.round((west - x * unit) * scale),
          top: Math.round((north - y * unit) * scale),
        });
      }
    }
  }

  const stamps = new Map<string, Stamp>();
  let bytes = 0;
  const stampOf = (pieces: Piece[]): Stamp => {
    const key = pieces.map(({ left, top, src, f }) => [left, top, src, f]).join();
    if (!stamps.has(key)) {
      bytes = checkImageSize(canvas.placeOf(layer), side, side, bytes);
      const image = { width: side, height: side, data: new Uint8Array(side * side * 4) };
      for (const piece of pieces) draw(image, textures.images[sheet], piece, size);
      // As a data: URL, it is still there when the level is written to a file.
      const src = `data:image/png;base64,${toBase64(encode(image))}`;
      textures.images[src] = image;
      const texture = textures.add(`${layer.__identifier}/${stamps.size}`, { src });
      stamps.set(key, { ...meaningOf(pieces.at(-1)!), texture, order: stamps.size });
    }
    return stamps.get(key)!;
  };
  return (visit) => cells.forEach((pieces, cell) => visit(cell, stampOf(pieces)));
}

/** Where a tile is mostly clear, what is under it stays. */
function draw(image: Image, sheet: Image, { left, top, src, f: flips = 0 }: Piece, size: number): void {
  for (let y = Math.max(-top, 0); y < size && top + y < image.height; y++) {
    for (let x = Math.max(-left, 0); x < size && left + x < image.width; x++) {
      const column = src[0] + (flips & 1 ? size - 1 - x : x);
      const from = ((src[1] + (flips & 2 ? size - 1 - y : y)) * sheet.width + column) * 4;
      if (column < sheet.width && sheet.data[from + 3] >= 128)
        image.data.set(sheet.data.subarray(from, from + 4), ((top + y) * image.width + left + x) * 4);
    }
  }
}
