// The textures that a game has defined or given as pixels.
import { fromBase64 } from '../../level/from-base64';
import { problemsError, TilecastError } from '../../level/errors';
import { checkImageSize } from '../../level/limits';
import { toBase64 } from '../../level/to-base64';
import type { Image } from '../../level/types';
import type { Dropped } from '../api';
import type { State } from '../state/state';
import { PIXELS_SRC, type TextureChange, type TextureSources } from '../state/textures';
import type { SaveFile } from './schema';

type Saved = SaveFile['textures'];

/** An image with more pixels than this is live once it has been set this many times, each within a second. */
const SMALL_IMAGE = 64 * 64;
const LIVE_STREAK = 3;

export function saveTextures(state: State): Saved {
  const { textures, textureSpecs } = state;
  return changedNames(state).map((name) => {
    const pixels = textures.images[PIXELS_SRC + name];
    const image = pixels && { ...pixels, data: isLive(state, name) ? undefined : toBase64(pixels.data) };
    return { name, texture: textureSpecs[name], image };
  });
}

/** Finds what must change to bring the textures back. Those whose parts the level no longer has are dropped. */
export function prepareTextures(state: State, saved: Saved, dropped: Dropped[]): TextureChange {
  const images = imagesOf(state, saved);
  for (let kept = saved; ;) {
    const specs = Object.assign(Object.create(null), state.level.textures);
    for (const { name, texture } of kept) specs[name] = texture;
    const changed = [...changedNames(state), ...kept.map(({ name }) => name)];
    const sources: TextureSources = {
      specs: Object.fromEntries(changed.filter((name) => name in specs).map((name) => [name, specs[name]])),
      images,
      removed: changed.filter((name) => !(name in specs)),
    };
    try {
      return state.textures.prepare(sources, 'save', 'save');
    } catch (error) {
      const problems = error instanceof TilecastError ? error.problems : [];
      const reasons = new Map(problems.map(({ path, message }) => [path[1], message]));
      const lost = kept.filter(({ name }) => reasons.has(name));
      if (lost.length === 0) throw error;
      for (const { name } of lost) dropped.push({ kind: 'texture', key: name, reason: reasons.get(name)! });
      kept = kept.filter(({ name }) => !reasons.has(name));
    }
  }
}

export function restoreTextures({ textures }: State, saved: Saved, change: TextureChange): void {
  textures.apply(change);
  for (const { name, image } of saved) {
    // It stays live until it is next set, however long that takes.
    const wasLive = image !== undefined && image.data === undefined;
    textures.streaks.set(name, {
      ...textures.streaks.get(name),
      count: wasLive ? Infinity : 0,
      step: Infinity,
    });
  }
}

/** Whether a game keeps replacing a texture's pixels, so that a save need not hold them. */
function isLive({ textures }: State, name: string): boolean {
  const { width, height } = textures.images[PIXELS_SRC + name];
  return (
    textures.streaks.get(name)?.live ??
    (width * height > SMALL_IMAGE && textures.streakOf(name) >= LIVE_STREAK)
  );
}

function changedNames({ textures, textureSpecs, level }: State): string[] {
  return textures.names.filter((name) => textureSpecs[name] !== level.textures?.[name]).sort();
}

/** A live texture keeps the pixels that it has now, or is blank until the game next sets it. */
function imagesOf({ textures }: State, saved: Saved): Record<string, Image> {
  const images: Record<string, Image> = {};
  let bytes = 0;
  saved.forEach(({ name, image }, index) => {
    if (!image) return;
    const { width, height, data } = image;
    const src = PIXELS_SRC + name;
    const length = width * height * 4;
    bytes = checkImageSize(`save: textures.${name}`, width, height, bytes);
    const current = textures.images[src]?.data;
    try {
      const pixels = data ? fromBase64(data) : current?.length === length ? current : new Uint8Array(length);
      images[src] = { width, height, data: pixels };
    } catch {
      throw problemsError('save', 'save', [
        { path: ['textures', index, 'image', 'data'], message: 'this is not base64.' },
      ]);
    }
  });
  return images;
}
