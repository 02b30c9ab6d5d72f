// What the readers of a level's layers share: its cells, and its tilesets.
import { checkMapSize, type ImportContext, quote } from '../context';
import { sourceOf, TextureTable } from '../plan/textures';
import type { Stamp } from '../plan/types';
import type { Opened } from './project';
import type { LdtkLayer, LdtkProject, LdtkRect } from './schema';

export type Visit = (cell: number, stamp: Stamp) => void;

export class Canvas {
  readonly textures: TextureTable;
  /** The iids of the level's own entities. */
  readonly entities: Set<string>;
  readonly width: number;
  readonly height: number;

  constructor(
    readonly opened: Opened,
    /** Pixels a cell. */
    readonly unit: number,
    readonly context: ImportContext,
  ) {
    this.textures = new TextureTable(context);
    this.entities = new Set(
      opened.level.layerInstances?.flatMap((layer) => layer.entityInstances.map(({ iid }) => iid)),
    );
    this.width = Math.ceil(opened.level.pxWid / unit);
    this.height = Math.ceil(opened.level.pxHei / unit);
    checkMapSize(context.name, this.width, this.height);
  }

  /** Visits the cells whose middles lie in the square of a layer's grid with this corner, in pixels. */
  cover(
    layer: LdtkLayer,
    left: number,
    top: number,
    stamp: Stamp,
    visit: Visit,
    pixels = layer.__gridSize,
  ): void {
    const { unit, width, height } = this;
    const side = pixels / unit;
    const west = (left + layer.__pxTotalOffsetX) / unit - 0.5;
    const north = (top + layer.__pxTotalOffsetY) / unit - 0.5;
    for (let y = Math.max(Math.ceil(north), 0); y < north + side && y < height; y++) {
      for (let x = Math.max(Math.ceil(west), 0); x < west + side && x < width; x++)
        visit(y * width + x, stamp);
    }
  }

  tileset(uid: number | null | undefined): LdtkProject['defs']['tilesets'][0] | undefined {
    return this.opened.project.defs.tilesets.find((tileset) => tileset.uid === uid);
  }

  /** A part of a tileset as a texture. `flips` has 1 for across and 2 for down. */
  cut(
    { tilesetUid, x, y, w, h }: LdtkRect,
    flips = 0,
    path = this.tileset(tilesetUid)?.relPath,
  ): string | undefined {
    if (!path) {
      this.context.notes.add(
        "LDtk's built-in icons are not in the project, so plain colours stand for them.",
      );
      return undefined;
    }
    const [flipX, flipY] = [1, 2].map((bit) => (flips & bit) > 0 || undefined);
    const name = `${this.tileset(tilesetUid)?.identifier || 'tile'}/${x},${y}${flipX ? 'x' : ''}${flipY ? 'y' : ''}`;
    return this.textures.add(name, {
      src: sourceOf(path, this.opened.file),
      rect: [x, y, w, h],
      flipX,
      flipY,
    });
  }

  placeOf(layer: LdtkLayer): string {
    return `${this.context.name}: level ${quote(this.opened.level.identifier)}: layer ${quote(layer.__identifier)}`;
  }
}
