import { widen } from '../../level/angles';
import { fromBase64 } from '../../level/base64';
import { type Path, problemsError, type TilecastError } from '../../level/errors';
import { LIMITS } from '../../level/limits';
import { ReferenceChecker } from '../../level/references';
import type { Image } from '../../level/types';
import { validate } from '../../level/validate';
import type { Save } from '../api';
import { copyOf } from '../json';
import type { Scene } from '../scene/scene';
import { PIXELS_SRC, type TextureChange } from '../scene/textures';
import { fingerprintOf } from '../../level/fingerprint';
import { changedTextures, levelPrint } from './save';
import { SAVE_VERSION, type SaveFile, saveSchema } from './schema';

/** Checks all of a save, and returns the function that applies it, which cannot fail. */
export function prepareRestore(scene: Scene, save: Save, lens: number): () => void {
  if (typeof save !== 'object' || save === null) {
    throw refusal([], 'expected the object that save() gave. If it was stored as text, JSON.parse it first.');
  }
  if (save.version > SAVE_VERSION) {
    throw refusal(
      ['version'],
      `it is version ${save.version}, and this Tilecast reads ${SAVE_VERSION}. Upgrade Tilecast.`,
    );
  }
  // A copy, since `data` would otherwise stay shared with the caller's save.
  const file = copyOf(validate(saveSchema, save, 'save', 'save'));
  if (file.level !== levelPrint(scene)) {
    throw refusal(['level'], 'it is from another level, or from another version of this one.');
  }
  const specs = Object.assign(Object.create(null), scene.level.textures);
  for (const { name, texture } of file.textures) specs[name] = texture;
  checkReferences(scene, file, new ReferenceChecker(specs, scene, 32));

  const changed = [...changedTextures(scene), ...file.textures.map(({ name }) => name)];
  const kept = changed.filter((name) => name in specs);
  const sources = {
    specs: Object.fromEntries(kept.map((name) => [name, specs[name]])),
    images: savedImages(file),
    dropped: changed.filter((name) => !(name in specs)),
  };
  const textures = scene.textures.plan(sources, 'save', 'save');
  if (file.check !== fingerprintOf({ ...save, check: undefined })) {
    throw refusal(['check'], 'the save has been damaged or edited since it was made.');
  }
  file.camera.fov = widen(file.camera.fov, lens / file.lens);
  return () => apply(scene, file, textures);
}

function apply(scene: Scene, file: SaveFile, textures: TextureChange): void {
  const { player } = scene;
  scene.steps = file.steps;
  scene.textures.apply(textures);
  scene.environment.assign(file.environment);
  scene.cells.restore(file.cells);
  scene.pushWalls.restore(file.pushWalls);
  for (const list of scene.lists) list.restore(file[list.name] as never);
  for (const name of textures.dropped) scene.textures.remove(name);
  Object.assign(scene.camera, file.camera);
  Object.assign(player, file.player.view);
  Object.assign(player.body, file.player.body);
  player.assign(file.player.spec, file.player.items);
}

function checkReferences(scene: Scene, file: SaveFile, check: ReferenceChecker): void {
  check.part('environment', file.environment, ['environment']);
  file.textures.forEach(({ texture }, index) => check.texture(texture, ['textures', index]));
  for (const part of ['cells', 'pushWalls'] as const) {
    file[part].forEach((cell, index) => {
      check.place(cell, [part, index]);
      check.part('tile', cell.tile, [part, index, 'tile']);
    });
  }
  file.pushWalls.forEach(({ x, y, dx, dy, gone, distance }, index) => {
    if (Math.abs(dx + dy) !== 1 || gone > distance)
      check.report(['pushWalls', index], 'this is no way for a block to go.');
    check.place({ x: x + dx * distance, y: y + dy * distance }, ['pushWalls', index]);
  });
  for (const list of scene.lists) {
    const { next, changed } = file[list.name];
    if (next < (scene.level[list.name]?.length ?? 0)) check.report([list.name, 'next'], 'this is too low.');
    changed.forEach(({ serial, spec }, index) => {
      if (serial >= next)
        check.report([list.name, 'changed', index, 'serial'], 'this must be less than next.');
      list.checkReferences(check, spec as never, [list.name, 'changed', index, 'spec']);
    });
  }
  const { changed, removed } = file.sprites;
  const loaded = scene.level.sprites?.length ?? 0;
  if (loaded - removed.length + changed.filter(({ serial }) => serial >= loaded).length > LIMITS.sprites) {
    check.report(['sprites'], `the limit is ${LIMITS.sprites} sprites.`);
  }
  check.throwIfAny('save', 'save');
}

function savedImages({ textures }: SaveFile): Record<string, Image> {
  const images: Record<string, Image> = {};
  textures.forEach(({ name, image }, index) => {
    try {
      if (image) images[PIXELS_SRC + name] = { ...image, data: fromBase64(image.data) };
    } catch {
      throw refusal(['textures', index, 'image', 'data'], 'this is not base64.');
    }
  });
  return images;
}

function refusal(path: Path, message: string): TilecastError {
  return problemsError('save', 'save', [{ path, message }]);
}
