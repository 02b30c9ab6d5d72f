// Extreme cameras and scenes for the debug build, whose assertions trap. The release builds must agree with it.
import { readFileSync } from 'node:fs';
import { type Camera, createEngine, type LoadedLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { ViewField } from '../../assembly/abi';
import { KernelEngine } from '../../src/engine/engine';
import { compile } from '../../src/kernel/binaries';
import type { KernelExports } from '../../src/kernel/exports';
import { Dice, FEATURES, SceneMaker, SOFT_FEATURES } from '../reference/scenes';
import { areSame, BACKENDS, snapshot } from '../render/support';

const SCENES = Number(process.env.SCENES ?? 40);
const POSES = 8;

const instantiate = await compile(readFileSync(new URL('../../build/debug.wasm', import.meta.url)));

const GUARD = Buffer.alloc(32, 0x5a);

/**
 * A kernel that checks each frame: it must write every pixel, and nothing past the end of the host's memory.
 * Its free memory is full of rubbish, so a read of what it never wrote parts it from the other builds.
 */
function watched(): KernelExports {
  const kernel = instantiate();
  const part = (start: number, bytes: number) => Buffer.from(kernel.memory.buffer, start, start && bytes);
  const sizes = new Map<number, number>();
  const allocate = (bytes: number) => {
    const address = kernel.allocate(bytes + GUARD.length);
    sizes.set(address, bytes);
    GUARD.copy(part(address + bytes, GUARD.length));
    return address;
  };
  const release = (address: number) => {
    part(address, sizes.get(address)!).fill(0xa5);
    sizes.delete(address);
    kernel.release(address);
  };
  const render = (scene: number, view: number) => {
    const field = (offset: number) => part(view + offset, 4).readUInt32LE();
    const bytes = 4 * field(ViewField.Columns) * field(ViewField.Rows);
    const outputs = () =>
      [ViewField.Pixels, ViewField.Depths, ViewField.Ids].map((at) => part(field(at), bytes));
    const [first, second] = [0, 0xa5].map((byte) => {
      for (const output of outputs()) output.fill(byte);
      kernel.render(scene, view);
      return Buffer.concat(outputs());
    });
    expect(first.equals(second), 'it left a pixel unwritten').toBe(true);
    const isGuarded = [...sizes].every(([address, size]) => GUARD.equals(part(address + size, GUARD.length)));
    expect(isGuarded, 'it wrote out of bounds').toBe(true);
  };
  release(allocate(1 << 21));
  return { ...kernel, allocate, release, render };
}

const SIZES = [0.001, 0.01, 1, 300, 1e5];
const HEIGHTS = [0, 1e-12, -1e-12, 0.5, 1 - 1e-12, 1, 3, -1, -300, 300, -1e5, 1e5];
const PLACES = [...HEIGHTS, -1e6, 1e6];

/** A random level with some of its numbers pushed to the ends of what the format allows. */
function extremeLevel(maker: SceneMaker): LoadedLevel {
  const { dice } = maker;
  const level = maker.level();
  const stretch = (things: object[], fields: Record<string, unknown[]>) => {
    for (const thing of things) {
      for (const [field, values] of Object.entries(fields)) {
        if (dice.chance(0.15)) Object.assign(thing, { [field]: dice.pick(values) });
      }
    }
  };
  for (const name in level.images) level.textures![name] = { src: name };
  stretch(Object.values(level.textures!) as object[], {
    scale: SIZES,
    fps: SIZES,
    reflect: [0.001, 0.5, 1],
    filter: ['smooth'],
  });
  stretch(Object.values(level.legend), {
    floorHeight: HEIGHTS,
    ceilingHeight: HEIGHTS,
    upperHeight: HEIGHTS,
    height: SIZES,
  });
  stretch(
    Object.values(level.legend).flatMap(({ slope }) => slope ?? []),
    { rise: HEIGHTS },
  );
  stretch(level.storeys!, { thickness: SIZES });
  // Solids of different storeys may run through one another.
  for (const { map } of level.storeys!) {
    for (const row of map)
      if (dice.chance(0.4)) (row as string[])[dice.below(row.length)] = dice.pick('abcdABC'.split(''));
  }
  stretch([...level.walls!, ...level.decals!], {
    z: PLACES,
    height: SIZES,
    width: [0.001, 1],
    offset: [0, 1],
  });
  stretch(level.walls!, { inset: [0, 1e-12, 1] });
  stretch(level.sprites!, { x: PLACES, y: PLACES, z: PLACES, width: SIZES, height: SIZES, angle: [1e300] });
  stretch(level.lights!, {
    x: PLACES,
    y: PLACES,
    z: PLACES,
    radius: [0, 1e-9, 64],
    intensity: [0, 16],
    cone: [1, 180, 359.999],
    pitch: [-89, 89],
    attach: ['player'],
  });
  stretch([level], { drawDistance: SIZES });
  if (level.fog) stretch([Object.assign(level.fog, { near: 0 })], { far: SIZES });
  return level;
}

function extremeCamera(maker: SceneMaker, level: LoadedLevel): Camera {
  const { dice } = maker;
  const { x, y } = dice.chance(0.2) ? dice.pick(level.sprites!) : maker.point();
  const near = (place: number) =>
    dice.pick([place, place, Math.round(place), Math.round(place) - 1e-9, place + 2e-6, dice.pick(PLACES)]);
  const within = (place: number) => Math.max(Math.min(place, 1e6), -1e6);
  return {
    x: within(near(x)),
    y: within(near(y)),
    z: dice.chance(0.5) ? dice.between(0, 4) : dice.pick(PLACES),
    angle: dice.pick([45 * dice.below(8), dice.between(0, 360), 1e-300, -1e300]),
    pitch: dice.pick([0, 0, dice.between(-89, 89), -89.99, 89.99]),
    fov: dice.pick([90, dice.between(1, 179), 0.01, 179.99]),
  };
}

test('no scene or camera traps, writes out of bounds, leaves a pixel unwritten or parts the back ends', async () => {
  for (let seed = 1; seed <= SCENES; seed++) {
    const maker = new SceneMaker(new Dice(seed), [...FEATURES, ...SOFT_FEATURES]);
    const { dice } = maker;
    const level = { ...extremeLevel(maker), lighting: dice.pick(['tiles', 'smooth']) };
    const mipmaps = dice.chance(0.4);
    const debug = new KernelEngine({ backend: 'simd', instantiate: watched }, { mipmaps });
    const engines = [
      debug,
      ...(await Promise.all(BACKENDS.map((backend) => createEngine({ backend, mipmaps })))),
    ];
    for (const engine of engines) engine.load(level);
    for (let pose = 0; pose < POSES; pose++) {
      const camera = extremeCamera(maker, level);
      const [width, height] = [0, 1].map(() => dice.pick([1, 2, 3, 16, 17, 63, 130]));
      const rays = dice.chance(0.2) ? 1 + dice.below(width) : width;
      const where = `seed ${seed}, pose ${pose}: ${JSON.stringify(camera)}`;
      const [frame, ...others] = engines.map((engine) => {
        engine.resize(width, height, rays);
        Object.assign(engine.camera, camera);
        expect(() => engine.pick(width >> 1, height >> 1), where).not.toThrow();
        expect(engine.lightAt(camera.x, camera.y, camera.z).brightness, where).toBeGreaterThanOrEqual(0);
        expect(() => engine.render(), where).not.toThrow();
        return snapshot(engine);
      });
      expect(
        frame.depth.every((depth) => depth >= 0),
        where,
      ).toBe(true);
      expect(
        others.map((other) => areSame(frame, other)),
        where,
      ).toEqual([true, true, true]);
    }
    for (const engine of engines) engine.destroy();
  }
});
