import type { Level } from 'tilecast';
import { keysIn } from './grid';
import { fingerprint, own, withFields } from './records';
import { withoutUnusedSounds } from './sounds';
import { type Textures, usedTextures } from './textures';

export type Tables = Pick<Level, 'legend' | 'textures'>;

/** Drops the tiles and the stock art that were tried and then painted over. What `kept` names always stays. */
export function tidy(level: Level, kept: Tables, art: Textures): Level {
  const tried = Object.keys(level.legend).filter((key) => !own(kept.legend, key));
  const keys = new Set([...Object.keys(kept.legend), ...keysIn(level, tried)]);
  const legend = Object.fromEntries(Object.entries(level.legend).filter(([key]) => keys.has(key)));

  const all = Object.entries(level.textures ?? {});
  const isOwn = ([name, texture]: (typeof all)[number]): boolean =>
    !!own(kept.textures, name) || fingerprint(texture) !== fingerprint(own(art, name));
  const used = usedTextures(
    { ...level, legend },
    all.filter(isOwn).map(([name]) => name),
  );
  const textures = level.textures && Object.fromEntries(all.filter(([name]) => used.has(name)));
  return withFields(level, { legend, textures });
}

/** Drops every tile, texture and sound that nothing uses. */
export const stripped = (level: Level): Level =>
  withoutUnusedSounds(tidy(level, { legend: {} }, level.textures ?? {}));
