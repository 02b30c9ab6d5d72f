// Point lights. How each looks follows from its spec and the clock alone, and is worked out only when needed.
import { LightChange, LightField, SceneField, ShareField } from '../../kernel/abi';
import { channels } from '../../level/color';
import { lightSchema } from '../../level/schema';
import type { LightSpec } from '../../level/types';
import type { Light, LightLevel } from '../api';
import { Entity, EntityList } from './entities';

const FLICKERS_A_SECOND = 15;
const STEADY: LightSpec['cycle'] & object = { on: 1, off: 0 };

export class LiveLight extends Entity<LightSpec, never> implements Light {
  readonly kind = 'light';
  state: undefined;
  /** Since it last shone. */
  change = LightChange.Anything;
  private record = 0;
  private reach = 0;
  // What each step reads is copied out of the spec, whose many shapes would make V8 box every number.
  private strengths = new Float64Array(3);
  private flicker = 0;
  private speed = 0;
  private litFor = 0;
  private period = 0;
  private phase = 0;
  /** The corners of its round, and the length of the way from each to the next. */
  private round: { x: number; y: number; length: number }[] = [];
  private roundLength = 0;

  sync(): void {
    const { kernel, address, cells, lights } = this.scene;
    const { x, y, z = 0.5, radius = 5, color = '#fff', path = [] } = this.fields;
    const { on = true, intensity = 1, flicker = 0, speed = 1, cycle = STEADY } = this.fields;
    const reach = Math.ceil(radius);
    if (this.record && (this.removed || reach !== this.reach)) {
      kernel.setInts(this.record + LightField.Wanted, [0, 0, 0]);
      kernel.call.shine(address, this.record, LightChange.Nothing);
      kernel.release(this.record);
      this.record = 0;
    }
    if (this.removed) return;
    if (!kernel.int(address + SceneField.Sums))
      kernel.setInt(address + SceneField.Sums, cells.allocatePlane());
    if (!this.record) {
      this.record = kernel.allocate(LightField.Bytes + (2 * reach + 1) ** 2 * ShareField.Bytes);
      kernel.setInts(this.record + LightField.Reach, [reach, this.record + LightField.Bytes]);
      this.reach = reach;
      this.change = LightChange.Anything;
    }
    this.reshape(LightField.Z, z);
    this.reshape(LightField.Radius, radius);
    this.strengths.set(channels(color).map((share) => 255 * intensity * share));
    this.flicker = flicker;
    this.speed = speed;
    this.litFor = on ? cycle.on : 0;
    this.period = cycle.on + cycle.off;
    this.phase = cycle.phase ?? 0;
    const corners = [{ x, y }, ...path];
    this.round = corners.map((from, index) => {
      const to = corners[(index + 1) % corners.length];
      return { x: from.x, y: from.y, length: Math.hypot(to.x - from.x, to.y - from.y) };
    });
    this.roundLength = this.round.reduce((sum, { length }) => sum + length, 0);
    lights.invalidate();
  }

  /** Whether it may have shone on a cell when it was last spread. */
  covers(x: number, y: number): boolean {
    const { kernel } = this.scene;
    const dx = x - kernel.int(this.record + LightField.CellX);
    return Math.max(Math.abs(dx), Math.abs(y - kernel.int(this.record + LightField.CellY))) <= this.reach;
  }

  /** Makes the cells' light agree with how it should be now. */
  settle(): void {
    const { kernel, address, time } = this.scene;
    const isLit = (time + this.phase + 1e-9) % this.period < this.litFor;
    const dip = this.flicker * (noise(this.serial, Math.floor(time * FLICKERS_A_SECOND)) / 0xffff) ** 2;
    for (let channel = 0; channel < 3; channel++) {
      const strength = isLit ? Math.round(this.strengths[channel] * (1 - dip)) : 0;
      kernel.setInt(this.record + LightField.Wanted + 4 * channel, strength);
    }
    this.travel();
    kernel.call.shine(address, this.record, isLit ? this.change : LightChange.Nothing);
    if (isLit) this.change = LightChange.Nothing;
  }

  private travel(): void {
    const { round, roundLength, record } = this;
    const { kernel } = this.scene;
    let left = roundLength && (this.scene.time * this.speed) % roundLength;
    let leg = 0;
    for (; left > round[leg].length && leg < round.length - 1; leg++) left -= round[leg].length;
    const from = round[leg];
    const to = round[(leg + 1) % round.length];
    const share = from.length && left / from.length;
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share;
    const hasMoved = x !== kernel.float(record + LightField.X) || y !== kernel.float(record + LightField.Y);
    if (hasMoved) this.change ||= LightChange.Place;
    // Written even when the same: V8 does not inline a call that is seldom made, and would box its number.
    kernel.setFloat(record + LightField.X, x);
    kernel.setFloat(record + LightField.Y, y);
  }

  private reshape(field: LightField, value: number): void {
    const { kernel } = this.scene;
    if (kernel.float(this.record + field) !== value) this.change = LightChange.Anything;
    kernel.setFloat(this.record + field, value);
  }
}

export class Lights extends EntityList<LiveLight, LightSpec> {
  readonly name = 'lights';
  readonly schema = lightSchema;
  /** The step for which the cells' light is right, or -1. */
  private settledAt = -1;
  /** The first `undisturbedCount` of these still need telling when a cell changes. */
  private readonly undisturbed: LiveLight[] = [];
  private undisturbedCount = 0;

  invalidate(): void {
    this.settledAt = -1;
  }

  /** Has the lights around a cell spread again. */
  disturb(x: number, y: number): void {
    const { undisturbed } = this;
    for (let index = this.undisturbedCount - 1; index >= 0; index--) {
      const light = undisturbed[index];
      if (light.removed || !light.covers(x, y)) continue;
      light.change = LightChange.Anything;
      undisturbed[index] = undisturbed[--this.undisturbedCount];
      this.invalidate();
    }
  }

  disturbAll(): void {
    for (const light of this) light.change = LightChange.Anything;
    this.invalidate();
  }

  settle(): void {
    if (this.settledAt === this.scene.steps) return;
    this.settledAt = this.scene.steps;
    this.undisturbedCount = 0;
    this.live.forEach(this.settleOne);
  }

  levelAt(x: number, y: number): LightLevel {
    this.settle();
    const light = this.scene.kernel.call.lightAt(this.scene.address, x, y);
    const [r, g, b] = [0, 8, 16].map((shift) => ((light >> shift) & 255) / 255);
    return { r, g, b, brightness: (3 * r + 6 * g + b) / 10 };
  }

  protected create(serial: number): LiveLight {
    return new LiveLight(this.scene, this, serial);
  }

  private readonly settleOne = (light: LiveLight): void => {
    light.settle();
    this.undisturbed[this.undisturbedCount++] = light;
  };
}

/** From 0 to 65535, and the same for the same two whole numbers. */
function noise(seed: number, index: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits ^ (bits >>> 13)) & 0xffff;
}
