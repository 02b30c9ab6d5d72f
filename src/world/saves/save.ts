// A save holds what differs from the level, so its size follows the play and not the map.
import { toBase64 } from '../../level/base64';
import { copyOf } from '../json';
import { BODY_NUMBERS, VIEW_NUMBERS } from '../rules/player';
import type { Scene } from '../scene/scene';
import { PIXELS_SRC } from '../scene/textures';
import { fingerprintOf } from '../../level/fingerprint';
import { SAVE_VERSION, type SaveFile } from './schema';

export function save(scene: Scene, lens: number): SaveFile {
  const { player, textures } = scene;
  const file = copyOf<Omit<SaveFile, 'check'>>({
    version: SAVE_VERSION,
    level: levelPrint(scene),
    steps: scene.steps,
    camera: pick(scene.camera, ['x', 'y', 'z', 'angle', 'pitch', 'fov']),
    lens,
    player: {
      spec: player.spec,
      items: [...player.items],
      body: pick(player.body, BODY_NUMBERS),
      view: pick(player, [...VIEW_NUMBERS, 'crouching', 'isUsing', 'isReaching']),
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
  });
  return { ...file, check: fingerprintOf(file) };
}

export function changedTextures({ textures, level }: Scene): string[] {
  return textures.names.filter((name) => textures.specs[name] !== level.textures?.[name]).sort();
}

/** Of all in the level that the engine reads. */
export function levelPrint(scene: Scene): string {
  const { $schema: _schema, data: _data, map, ...level } = scene.level;
  return (scene.fingerprint ??= fingerprintOf({ ...level, map: JSON.stringify(map) }));
}

function pick<Source, Key extends keyof Source>(source: Source, keys: readonly Key[]): Pick<Source, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;
}
