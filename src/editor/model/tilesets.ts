// All the tiles of the sheets that a level is cut from. An imported map names only those that it shows.
import type { Image, Size, Texture, TextureSpec } from 'tilecast';
import { freeName, own, withFields } from './records';
import { crop, isBlank, type Slicing, slicesOf } from './slices';
import { fileOf } from './sources';
import { textureSpec, type Textures } from './textures';

type Rect = NonNullable<TextureSpec['rect']>;

/** The widest margin and spacing that are looked for, in pixels. */
const MOST_GAP = 8;

/** The grid that all of these lie on. One that fills the sheet is likelier than one that leaves a strip. */
function gridOf(sheet: Size, rects: Rect[]): Slicing | undefined {
  const [[, , width, height]] = rects;
  const grids: Slicing[] = [];
  for (let margin = 0; margin <= MOST_GAP; margin++)
    for (let spacing = 0; spacing <= MOST_GAP; spacing++) grids.push({ width, height, margin, spacing });
  const isOnGrid = ({ margin, spacing }: Slicing, x: number, y: number): boolean =>
    (x - margin) % (width + spacing) === 0 && (y - margin) % (height + spacing) === 0;
  const possible = grids.filter((grid) =>
    rects.every((rect) => rect[2] === width && rect[3] === height && isOnGrid(grid, rect[0], rect[1])),
  );
  const fills = (grid: Slicing): boolean =>
    isOnGrid(grid, sheet.width - grid.margin + grid.spacing, sheet.height - grid.margin + grid.spacing);
  return possible.find(fills) ?? possible[0];
}

/** In each sheet's order, less the blank ones. A tile that is one of `textures` keeps its name. */
export function tilesetsOf(textures: Textures = {}, images: Record<string, Image>): Textures {
  const sheets = new Map<string, [name: string, spec: TextureSpec][]>();
  for (const [name, texture] of Object.entries(textures)) {
    const [src, spec] = [fileOf(texture), textureSpec(texture)];
    if (src === undefined || !own(images, src) || spec.rect?.length !== 4) continue;
    (sheets.get(src) ?? sheets.set(src, []).get(src)!).push([name, spec]);
  }
  const tiles = new Map<string, Texture>();
  for (const [src, users] of sheets) {
    const [[firstName, { colorKey }]] = users;
    const rects = users.map(([, spec]) => spec.rect!);
    const plain = users.filter(([, { transpose, flipX, flipY }]) => !transpose && !flipX && !flipY);
    const known = new Map(plain.map(([name, spec]) => [spec.rect!.join(), name]));
    const grid = gridOf(images[src], rects);
    for (const [index, area] of (grid ? slicesOf(images[src], grid) : []).entries()) {
      const rect: Rect = [area.x, area.y, area.width, area.height];
      const used = known.get(rect.join());
      if (used !== undefined) tiles.set(used, textures[used]);
      if (used !== undefined || isBlank(crop(images[src], area))) continue;
      const stem = `${firstName.replace(/[/-][^/-]*$/, '')}/${index}`;
      const name = freeName(stem, (other) => tiles.has(other) || !!own(textures, other));
      tiles.set(name, withFields<TextureSpec>({ src, rect }, { colorKey }));
    }
  }
  return Object.fromEntries(tiles);
}
