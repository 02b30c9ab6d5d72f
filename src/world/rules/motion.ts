import { Vector } from '../../kernel/vector';
import { heightAt, storeyAt } from '../../level/layout';
import type { SpriteSpec } from '../../level/types';
import { STEPS_A_SECOND } from '../clock';
import type { Flight, LiveSprite } from '../state/sprite';

const foot = new Vector();

/** Brings the fields of a sprite that walks or flies up to date, and returns them. */
export function specInMotion(sprite: LiveSprite): SpriteSpec {
  const { record, angle, flight } = sprite;
  const fields = flight ? inFlight(sprite.fields, flight) : sprite.fields;
  if (!record) return fields;
  const { layout } = sprite.stage;
  const { x, y } = record.readFoot(foot);
  const storey = storeyAt(layout, foot, foot.z);
  const z = foot.z - heightAt(layout, { x, y, storey }, 'ground');
  const isOnSameStorey = storey === (fields.storey ?? 0);
  if (isOnSameStorey && x === fields.x && y === fields.y && z === fields.z && angle === fields.angle)
    return (sprite.fields = fields);
  return (sprite.fields = { ...fields, x, y, z, angle, ...(!isOnSameStorey && { storey }) });
}

function inFlight(fields: SpriteSpec, { x, y, z, steps }: Flight): SpriteSpec {
  return { ...fields, velocity: { x, y, z }, ...(steps < Infinity && { lifetime: steps / STEPS_A_SECOND }) };
}
