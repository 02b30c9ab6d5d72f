import type { Texture, Tile } from '../level/types';

/** A path or URL, a level, rows of cells, or the parsed JSON of a Tiled map or an LDtk project. */
export type LevelInput = string | URL | object;

export const LAYER_ROLES = [
  'wall',
  'floor',
  'ceiling',
  'upper',
  'door',
  'detail',
  'collision',
  'sprite',
  'player',
  'ignore',
] as const;

/** What a layer of a Tiled or LDtk map becomes. */
export type LayerRole = (typeof LAYER_ROLES)[number];

/** How to read the formats that are not Tilecast's own. */
export interface ImportOptions {
  /** What a grid's values, or an LDtk IntGrid's, mean. Values left out keep their default look. */
  legend?: Record<string, Tile>;
  /** Textures for `legend` to name. Their paths start at the level file. */
  textures?: Record<string, Texture>;
  /** Reads a grid as `grid[x][y]`: each of its rows runs south. */
  swapAxes?: boolean;
  /** The cells in a row, for a grid that is one flat list. Default: from its line breaks, or square. */
  columns?: number;
  /** The grid value that marks the player's start. Default: a cell of the largest room. */
  player?: string | number;
  /** Roles of Tiled and LDtk layers, by name. Default: from their properties, names and content. */
  layers?: Record<string, LayerRole>;
  /** Which level of an LDtk project, or which grid of a file that has several: its name, or its index from 0. */
  level?: string | number;
}

export interface LoadProgress {
  /** Images that are ready. */
  loaded: number;
  total: number;
}

type Bytes = Uint8Array | ArrayBuffer | undefined;

export interface LoadOptions extends ImportOptions {
  /** Where relative paths start: a folder's path, or a URL. Default: the page, or the working directory. */
  base?: string | URL;
  /** In Node, a folder whose files the level may read, besides those below its own root. */
  root?: string | URL;
  /** In Node, lets a level that did not come from the network download files. Default: false. */
  network?: boolean;
  /** In Node, the seconds that each download may take. Default: 30. */
  timeout?: number;
  signal?: AbortSignal;
  onProgress?: (progress: LoadProgress) => void;
  /** Supplies the bytes of each file, `data:` URLs aside. With `undefined` the file is read as usual. */
  read?: (url: URL) => Bytes | Promise<Bytes>;
}
