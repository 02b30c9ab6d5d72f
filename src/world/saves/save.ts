// A save holds what differs from the level, so its size follows the play and not the map.
import { toBase64 } from '../../level/base64';
import type { Level } from '../../level/types';
import { PLAYER_NUMBERS } from '../rules/player';
import type { Scene } from '../scene/scene';
import { PIXELS_SRC } from '../scene/textures';
import { SAVE_VERSION, type SaveFile } from './schema';

export function save(scene: Scene): SaveFile {
  const { player, textures } = scene;
  const file: SaveFile = {
    version: SAVE_VERSION,
    level: (scene.fingerprint ??= fingerprintOf(scene.level)),
    steps: scene.steps,
    camera: (({ x, y, z, angle, pitch, fov }) => ({ x, y, z, angle, pitch, fov }))(scene.camera),
    player: {
      spec: player.spec,
      items: [...player.items],
      state: Object.fromEntries(PLAYER_NUMBERS.map((name) => [name, player[name]])) as never,
    },
    environment: scene.environment.spec,
    textures: changedTextures(scene).map((name) => {
      const image = textures.images[PIXELS_SRC + name];
      return {
        name,
        texture: textures.specs[name],
        image: image && { ...image, data: toBase64(image.data) },
      };
    }),
    cells: scene.cells.save(),
    pushWalls: scene.pushWalls.save(),
    walls: scene.walls.save(),
    decals: scene.decals.save(),
    sprites: scene.sprites.save(),
    lights: scene.lights.save(),
    triggers: scene.triggers.save(),
  };
  return JSON.parse(JSON.stringify(file));
}

export function changedTextures({ textures, level }: Scene): string[] {
  return textures.names.filter((name) => textures.specs[name] !== level.textures?.[name]);
}

/** FNV-1a of the level with its keys sorted, so that neither formatting nor the schema's order counts. */
export function fingerprintOf({ $schema: _schema, ...level }: Level): string {
  const text = JSON.stringify(level, (key, value) => {
    if (key === 'map') return JSON.stringify(value);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  });
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(16)}`;
}
