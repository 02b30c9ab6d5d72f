// Which field a surface in the view takes its texture from.
import type { Level, Tile } from 'tilecast';
import { schemaOf } from '../model/declarations';
import { withFields } from '../model/records';
import { type Ref, type Spec, specOf, update } from '../model/things';
import type { Surface } from './tool';

function surfaceOf(tile: Tile): Surface['surface'] {
  return tile.wall !== undefined ? 'block' : tile.door ? 'door' : 'floor';
}

/** Without a surface, that of a cell is the one that the plan shows. */
export function textureOn(level: Level, ref: Ref, on?: Partial<Surface>): string | undefined {
  const spec = specOf(level, ref);
  if (ref.list !== 'map') return on?.surface === 'upper' ? spec?.upper : spec?.texture;
  const tile = (spec ?? {}) as Tile;
  const surface = on?.surface ?? surfaceOf(tile);
  if (surface === 'block') return (on?.face && tile.faces?.[on.face]) || tile.wall;
  return surface === 'door' ? tile.door?.texture : tile[surface as 'floor' | 'ceiling' | 'upper'];
}

/** Without a face, all of a block is painted. */
export function paintSurface(level: Level, ref: Ref, texture: string, on?: Partial<Surface>): Level {
  if (ref.list !== 'map' && !schemaOf(ref.list).properties!.texture) return level;
  if (ref.list !== 'map')
    return update(level, ref, on?.surface === 'upper' ? { upper: texture } : { texture });
  const tile = specOf(level, ref) as Tile;
  const surface = on?.surface ?? surfaceOf(tile);
  if (surface === 'door')
    return tile.door ? update(level, ref, { door: { ...tile.door, texture } } as Partial<Spec>) : level;
  if (surface !== 'block') return update(level, ref, { [surface]: texture });
  if (!on?.face) return update(level, ref, { wall: texture, faces: undefined });
  const faces = withFields(tile.faces ?? {}, { [on.face]: texture === tile.wall ? undefined : texture });
  return update(level, ref, { faces: Object.keys(faces).length > 0 ? faces : undefined });
}
