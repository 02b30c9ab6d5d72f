// Point lights. How each looks follows from its spec and the clock alone, and is worked out only when needed.
import { LightRecord } from '../../kernel/lights';
import { channels } from '../../level/color';
import { tileAt } from '../../level/layout';
import { resolveThing } from '../../level/resolve';
import { lightSchema } from '../../level/schema';
import type { Light } from '../api';
import { ListedThing } from './list';
import { LiveSprite } from './sprite';
import { guardFields } from './thing';

const FLICKERS_A_SECOND = 15;

/** What each step reads. It is copied out of the spec, whose many shapes would make V8 allocate each number. */
class Behaviour {
  readonly strengths = new Float64Array(3);
  /** The cell that it is in. */
  x = 0;
  y = 0;
  storey = 0;
  z = 0;
  angle = 0;
  pitch = 0;
  flicker = 0;
  speed = 0;
  litFor = 0;
  period = 0;
  phase = 0;
  /** The corners of its round, each with the length of the way from it to the next. */
  round: { x: number; y: number; length: number }[] = [];
  roundLength = 0;
}

export class LiveLight extends ListedThing<'light'> implements Light {
  static {
    guardFields(this, lightSchema);
  }

  record: LightRecord | undefined;
  private readonly behaviour = new Behaviour();

  /** Makes the cells' light agree with how it should be now. */
  shine(): void {
    const { behaviour, stage } = this;
    const record = this.record!;
    const { time } = stage;
    const isLit = (time + behaviour.phase + 1e-9) % behaviour.period < behaviour.litFor;
    const dip = behaviour.flicker * (noise(this.serial, Math.floor(time * FLICKERS_A_SECOND)) / 0xffff) ** 2;
    for (let channel = 0; channel < 3; channel++) {
      record.strengths[channel] = isLit ? Math.round(behaviour.strengths[channel] * (1 - dip)) : 0;
    }
    record.angle = behaviour.angle;
    record.pitch = behaviour.pitch;
    if (!this.followCarrier(record)) this.travel(record);
    record.shine();
  }

  protected override write(): void {
    const { stage, behaviour } = this;
    stage.litAt = -1;
    if (this.removed) return (this.record = this.record?.release());
    const light = resolveThing(stage.layout, 'light', this.fields);
    const { z, angle, pitch, flicker, speed, cycle = { on: 1, off: 0 } } = light;
    this.record ??= new LightRecord(stage.scene);
    this.record.shape(light.radius, light.cone, light.attach === 'player');
    behaviour.storey = light.storey;
    const corners = [light, ...(light.path ?? [])];
    const round = corners.map(({ x, y }, index) => {
      const to = corners[(index + 1) % corners.length];
      return { x, y, length: Math.hypot(to.x - x, to.y - y) };
    });
    Object.assign(behaviour, { z, angle, pitch, flicker, speed });
    behaviour.round = round;
    behaviour.roundLength = round.reduce((sum, { length }) => sum + length, 0);
    behaviour.strengths.set(channels(light.color).map((share) => 255 * light.intensity * share));
    behaviour.litFor = light.on ? cycle.on : 0;
    behaviour.period = cycle.on + cycle.off;
    behaviour.phase = cycle.phase ?? 0;
  }

  /** Returns whether anything carries it. The player holds it at the eye, and a sprite at `z` above its foot. */
  private followCarrier(record: LightRecord): boolean {
    const { attach } = this.fields;
    if (attach === undefined) return false;
    const { camera, ids } = this.stage;
    // Its carrier can move between steps.
    this.stage.litAt = -1;
    if (attach === 'player') {
      ({ x: record.x, y: record.y, z: record.z } = camera);
      record.angle += camera.angle;
      record.pitch += camera.pitch;
      return true;
    }
    let carrier: LiveSprite | undefined;
    for (const thing of ids.get(attach)) {
      if (thing instanceof LiveSprite && (!carrier || thing.owner < carrier.owner)) carrier = thing;
    }
    if (!carrier) return false;
    carrier.record!.readFoot(record);
    record.z += this.behaviour.z;
    record.angle += carrier.angle;
    return true;
  }

  private travel(record: LightRecord): void {
    const { stage, behaviour } = this;
    const { round, roundLength } = behaviour;
    let left = roundLength && (stage.time * behaviour.speed) % roundLength;
    let leg = 0;
    for (; left > round[leg].length && leg < round.length - 1; leg++) left -= round[leg].length;
    const from = round[leg];
    const to = round[(leg + 1) % round.length];
    const share = from.length && left / from.length;
    record.x = from.x + (to.x - from.x) * share;
    record.y = from.y + (to.y - from.y) * share;
    behaviour.x = Math.floor(record.x) | 0;
    behaviour.y = Math.floor(record.y) | 0;
    const ground = tileAt(stage.layout, behaviour)?.ground;
    const tilt = ground ? ground.dx * (record.x - behaviour.x) + ground.dy * (record.y - behaviour.y) : 0;
    record.z = (ground ?? stage.layout.storeys[behaviour.storey]).z + tilt + behaviour.z;
  }
}

/** From 0 to 65535, and the same for the same two whole numbers. */
function noise(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits ^ (bits >>> 13)) & 0xffff;
}
