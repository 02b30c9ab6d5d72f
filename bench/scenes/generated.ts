// Scenes made from a seed: plain rooms, and plain rooms with one thing changed.
import type { Camera, Image, Level, LoadedLevel, Point, TextureSpec, Tile } from 'tilecast';
import { CLASSIC_CEILING, CLASSIC_FLOOR } from '../baseline';
import { type Layout, mazeLayout, openLayout, openPlace, roomLayout } from './layouts';
import { ball, lattice, masonry, TEXTURE_COUNT } from './paint';
import { below, POSES, type Random, type Scene } from './scene';

const SHADES = 16;
const LETTERS = 'ABCDEFGHabcdefghijklmnop';

export const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const lightOf = (shade: number): number => 0.4 + (0.6 * shade) / SHADES;
export const pose = (place: Point, angle: number): Camera => ({ ...place, z: 0.5, angle, pitch: 0, fov: 80 });

/** A textured level in which each open cell has a light of its own, seen from places all over it. */
export function furnish(
  random: Random,
  layout: Layout,
  textureWidth = 64,
  textureHeight = textureWidth,
): Scene {
  const { size, walls } = layout;
  const shades = walls.map(() => below(random, SHADES));
  const pictures = many(TEXTURE_COUNT, (number) => masonry(random, number, textureWidth, textureHeight));
  const images: Record<string, Image> = { lattice: lattice(), ball: ball() };
  pictures.forEach((picture, number) => (images[`t${number}`] = picture));
  const tiles: Tile[] = [
    ...many(TEXTURE_COUNT, (number) => ({ wall: `t${number}` })),
    ...many(SHADES, (shade) => ({
      floor: `t${CLASSIC_FLOOR}`,
      ceiling: `t${CLASSIC_CEILING}`,
      light: lightOf(shade),
    })),
  ];
  const keyAt = (at: number): string => LETTERS[walls[at] ? walls[at] - 1 : TEXTURE_COUNT + shades[at]];
  const level: LoadedLevel = {
    version: 1,
    textures: Object.fromEntries(Object.keys(images).map((name) => [name, name])),
    legend: Object.fromEntries(tiles.map((tile, index) => [LETTERS[index], tile])),
    map: many(size, (y) => many(size, (x) => keyAt(y * size + x)).join('')),
    images,
  };
  const lights = Uint16Array.from(shades, (shade) => lightOf(shade) * 256);
  const textures = pictures.map(({ data }) => new Uint32Array(data.buffer));
  const poses = many(POSES, () => pose(openPlace(random, layout), random() * 360));
  return { level, poses, classic: textureWidth === 64 ? { size, walls, lights, textures } : undefined };
}

/** The baseline has none of the features that these add. */
function varied(scene: Scene, fields: Partial<Level>, changes: Partial<Scene> = {}): Scene {
  return { ...scene, level: { ...scene.level, ...fields }, classic: undefined, ...changes };
}

function withTiles({ level }: Scene, change: (tile: Tile) => Tile): Pick<Level, 'legend'> {
  return {
    legend: Object.fromEntries(Object.entries(level.legend).map(([key, tile]) => [key, change(tile)])),
  };
}

export const rooms = (random: Random, width?: number, height?: number): Scene =>
  furnish(random, roomLayout(random, 24), width, height);
export const maze = (random: Random, size: number): Scene => furnish(random, mazeLayout(random, size));

export function crowdedMaze(random: Random): Scene {
  const layout = mazeLayout(random, 128);
  const scene = furnish(random, layout);
  const sprites = many(10_000, () => ({ ...openPlace(random, layout), texture: 'ball', height: 0.3 }));
  return varied(scene, { sprites });
}

/** Nothing stops a ray before the draw distance, and the light still changes from cell to cell. */
export function plain(random: Random): Scene {
  const scene = furnish(random, openLayout(256));
  const poses = many(POSES, () => pose({ x: 120 + 16 * random(), y: 120 + 16 * random() }, random() * 360));
  return varied(
    scene,
    { sky: '#69f', ...withTiles(scene, (tile) => ({ ...tile, ceiling: undefined })) },
    { poses },
  );
}

/** Low walls under open sky, where one far tower keeps any ray from ending early. */
export function rooflessMaze(random: Random): Scene {
  const scene = maze(random, 256);
  const roofless = withTiles(scene, (tile) => ({ ...tile, ceiling: undefined }));
  return varied(scene, { sky: '#69f', ...roofless, cells: [{ x: 0, y: 0, upper: 't1' }] });
}

export function noseToWall(random: Random): Scene {
  const scene = maze(random, 24);
  return {
    ...scene,
    poses: many(POSES, () => pose({ x: 1.001 + random() / 20, y: 1.5 }, 165 + random() * 30)),
  };
}

/** A hall that is looked down from one end. */
function hall(random: Random, fields: Partial<Level>): Scene {
  const layout = openLayout(24);
  layout.walls.forEach((_, at) => (layout.walls[at] = at % 24 === 23 || at < 24 || at >= 23 * 24 ? 1 : 0));
  const poses = many(POSES, () => pose({ x: 1 + random() / 2, y: 11 + 2 * random() }, random() * 20 - 10));
  return varied(furnish(random, layout), fields, { poses });
}

export function fences(random: Random): Scene {
  const walls = many(8 * 22, (index) => ({
    x: 1 + (index % 8),
    y: 1 + (index >> 3),
    side: 'east' as const,
    texture: 'lattice',
  }));
  return hall(random, { walls });
}

export function hugeSprites(random: Random): Scene {
  return hall(random, {
    sprites: [1.8, 1.9, 2].map((x) => ({ x, y: 12, texture: 'ball', width: 5, height: 1 })),
  });
}

export const fog = (random: Random): Scene =>
  varied(rooms(random), { fog: { color: '#446', near: 1, far: 12 } });
export const withDepth = (random: Random): Scene => varied(rooms(random), {}, { options: { depth: true } });

export function pitched(random: Random): Scene {
  const scene = rooms(random);
  return varied(
    scene,
    {},
    {
      poses: scene.poses.map((camera) => ({ ...camera, z: 0.2 + 0.6 * random(), pitch: 60 * random() - 30 })),
    },
  );
}

export function movingLights(random: Random): Scene {
  const layout = roomLayout(random, 24);
  const scene = furnish(random, layout);
  const lights = many(256, () => ({
    ...openPlace(random, layout),
    path: [openPlace(random, layout)],
    intensity: 0.05,
  }));
  return varied(scene, { lights }, { advance: (engine) => engine.update(1 / 60) });
}

export const smoothRooms = (random: Random): Scene => varied(rooms(random), { lighting: 'smooth' });

/** Of the 16 coloured lights, eight flicker, four blink and four move. The torch follows the view. */
export function torchlitRooms(random: Random): Scene {
  const layout = roomLayout(random, 24);
  const scene = furnish(random, layout);
  const lights = many(16, (index) => ({
    ...openPlace(random, layout),
    color: ['#f84', '#48f', '#fd9'][index % 3],
    intensity: 0.6,
    ...(index < 8 && { flicker: 0.5 }),
    ...(index >= 8 && index < 12 && { cycle: { on: 0.4, off: 0.2, phase: random() } }),
    ...(index >= 12 && { path: [openPlace(random, layout)] }),
  }));
  const torch = { x: 0, y: 0, attach: 'player', cone: 50, radius: 10 };
  return varied(
    scene,
    { lighting: 'smooth', lights: [...lights, torch] },
    { advance: (engine) => engine.update(1 / 60) },
  );
}

export function liveTexture(random: Random): Scene {
  const scene = rooms(random);
  const picture = masonry(random, 0, 256);
  return varied(scene, {}, { advance: (engine) => engine.textures.set('t0', picture) });
}

/** Every wall has this look, and floors and ceilings do not. */
export function withWalls(random: Random, look: TextureSpec): Scene {
  const scene = rooms(random);
  const walls = many(TEXTURE_COUNT, (number) => [`wall t${number}`, { src: `t${number}`, ...look }]);
  return varied(scene, {
    textures: { ...scene.level.textures, ...Object.fromEntries(walls) },
    ...withTiles(scene, (tile) => ({ ...tile, wall: tile.wall && `wall ${tile.wall}` })),
  });
}

/** Half of the sprites lie flat, and the rest drop shadows. */
export function marked(random: Random): Scene {
  const layout = roomLayout(random, 24);
  const scene = furnish(random, layout);
  const sprites = many(200, (index) => ({
    ...openPlace(random, layout),
    texture: 'ball',
    height: 0.5,
    flat: index % 2 === 0,
    shadow: index % 2 === 1,
  }));
  return varied(scene, { sprites });
}
