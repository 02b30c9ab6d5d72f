import { describe, expect, test } from 'vitest';
import { corridor, hall, play, start, STEP } from './support';

describe('update', () => {
  test.each([STEP, 1 / 500, 1 / 144, 0.01, 1 / 20, 0.25, 1])(
    'one update of %f s goes on from the camera as assigned',
    async (seconds) => {
      const engine = await start(hall(12));
      engine.update(0.007, { forward: 1, turn: 1 });
      Object.assign(engine.camera, { x: 4.5, y: 3.5, z: 0.5, angle: 90, pitch: 0, fov: 80 });
      engine.update(seconds, { forward: 1, strafe: 0, turn: 0, use: false });
      expect(engine.camera).toEqual({
        x: 4.5,
        y: expect.closeTo(3.5 + 3 * seconds, 8),
        z: 0.5,
        angle: 90,
        pitch: 0,
        fov: 80,
      });
    },
  );

  test('strafe and turn go right, look goes up, and a diagonal is no faster', async () => {
    const engine = await start(hall(12), { player: { x: 5, y: 5 } });
    engine.update(0.5, { strafe: 1 });
    expect([engine.camera.x, engine.camera.y]).toEqual([5, expect.closeTo(6.5)]);
    engine.update(1, { forward: 5, strafe: -1 });
    expect(Math.hypot(engine.camera.x - 5, engine.camera.y - 6.5)).toBeCloseTo(3);
    engine.update(0.2, { turn: 1, look: 0.5 });
    expect([engine.camera.angle, engine.camera.pitch]).toEqual([expect.closeTo(30), expect.closeTo(15)]);
  });

  test('with no input the camera stays exactly where it was put', async () => {
    const engine = await start(hall(4));
    const pose = { x: 1.1, y: 2.3, z: 0.5, angle: 725.5, pitch: 60, fov: 100 };
    Object.assign(engine.camera, pose);
    play(engine, 1, {}, 77);
    expect(engine.camera).toEqual(pose);
  });

  test.each([20, 144, 500, 1 / 3])(
    'the player ends in the same place at %f updates a second',
    async (rate) => {
      const ends = [];
      for (const updates of [60, rate]) {
        const engine = await start(hall(5), { sprites: [{ x: 4, y: 3, texture: 'wood', solid: true }] });
        play(engine, 3, { forward: 1, turn: 0.3 }, updates);
        ends.push([engine.camera.x, engine.camera.y, engine.camera.angle, engine.time]);
      }
      expect(ends[1]).toEqual(ends[0].map((value) => expect.closeTo(value, 6)));
    },
  );

  test('the view moves evenly between steps, and a turn of the mouse does not jolt it', async () => {
    const engine = await start(hall(12));
    for (let frame = 0; frame < 100; frame++) {
      const { x, y } = engine.camera;
      engine.camera.angle = frame % 2 ? 0 : 90;
      engine.update(1 / 144, { forward: 1 });
      expect(Math.hypot(engine.camera.x - x, engine.camera.y - y)).toBeCloseTo(3 / 144, 8);
    }
  });

  test('a stall of 3 s carries nobody through a thin wall', async () => {
    const engine = await start(corridor('........'), {
      walls: [{ x: 3, y: 1, side: 'east', texture: 'bars' }],
      player: { x: 1.5, y: 1.5, speed: 500 },
    });
    engine.update(3, { forward: 1, run: true });
    expect(engine.camera.x).toBeCloseTo(3.75, 6);
    expect(engine.time).toBe(3);
  });
});

describe('the player', () => {
  test('slides along a wall without losing the speed along it', async () => {
    const engine = await start(hall(12), { player: { x: 2, y: 1.25, angle: -60 } });
    play(engine, 2, { forward: 1 });
    expect([engine.camera.x, engine.camera.y]).toEqual([expect.closeTo(5, 6), expect.closeTo(1.25, 6)]);
  });

  test.each([20, 45, 70])('slides along a row of props at %d°, much as along a wall', async (angle) => {
    const sprites = Array.from({ length: 20 }, (_, x) => ({
      x: x + 1.5,
      y: 2.5,
      texture: 'wood',
      solid: true,
    }));
    const engine = await start(hall(20, 3), { sprites, player: { x: 1.5, y: 1.85, angle } });
    play(engine, 5, { forward: 1 });
    const share = (engine.camera.x - 1.5) / (15 * Math.cos((angle * Math.PI) / 180));
    expect(share).toBeGreaterThan(0.75);
    expect(engine.camera.y).toBeLessThan(2.5);
  });

  test('stops at solid sprites and at the edge of an open map, and passes other sprites', async () => {
    const engine = await start([',,,,,,,', ',,,,,,,'], {
      sprites: [
        { x: 2.5, y: 1.5, texture: 'wood' },
        { x: 4.5, y: 1.5, texture: 'wood', solid: true, radius: 0.3, id: 'post' },
      ],
    });
    play(engine, 2, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(4.5 - 0.55);
    engine.sprites.get('post')!.set({ hidden: true });
    play(engine, 2, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(6.75);
  });

  test('climbs steps with a smooth eye, and falls off the top under gravity', async () => {
    const engine = await start(corridor(',1233,,,,,,'));
    const heights = [];
    while (engine.camera.x < 10) {
      engine.update(STEP, { forward: 1 });
      heights.push(engine.camera.z);
    }
    expect(Math.max(...heights)).toBeCloseTo(1.25);
    expect(heights.at(-1)).toBeCloseTo(0.5);
    expect(Math.max(...heights.map((z, index) => Math.abs(z - (heights[index - 1] ?? 0.5))))).toBeLessThan(
      0.08,
    );
  });

  test('needs a jump for a ledge higher than a step', async () => {
    const engine = await start(corridor(',222'));
    play(engine, 1, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(1.75);
    engine.update(STEP, { jump: true });
    expect(engine.player.onGround).toBe(false);
    play(engine, 1, { forward: 1 });
    expect([engine.camera.z, engine.player.onGround]).toEqual([expect.closeTo(1), true]);
  });

  test.each([
    [',', 0.9],
    ['l', 0.7],
  ])('jumps its jumpHeight, or to the ceiling (%s)', async (cell, top) => {
    const engine = await start(hall(2, 2, cell), { legend: { l: { ceiling: '#888', ceilingHeight: 0.8 } } });
    let highest = 0;
    for (let frame = 0; frame < 500; frame++) {
      engine.update(1 / 500, { jump: frame === 0 });
      highest = Math.max(highest, engine.camera.z);
    }
    expect([highest, engine.camera.z]).toEqual([expect.closeTo(top), 0.5]);
  });

  test('steps over a kerb of a block, and never onto a block of full height', async () => {
    const engine = await start(corridor(',k,123#,'), { legend: { k: { wall: 'brick', height: 0.2 } } });
    play(engine, 4, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(6.75);
  });

  test('crouches under a low ceiling, and cannot stand up there', async () => {
    const engine = await start(corridor('.vvv..'), {
      legend: { v: { ceiling: '#888', ceilingHeight: 0.45 } },
    });
    play(engine, 1, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(1.75);
    play(engine, 1, { forward: 1, crouch: true });
    play(engine, 0.5);
    expect(engine.player.crouching).toBe(true);
    expect(engine.camera.z).toBeLessThan(0.45);
    play(engine, 3, { forward: 1 });
    expect([engine.player.crouching, engine.camera.z]).toEqual([false, 0.5]);
  });

  test('stands on the floor that it starts on, or is set on', async () => {
    const engine = await start(corridor('2,3'));
    expect(engine.camera.z).toBe(1);
    engine.player.set({ x: 3.5, eyeHeight: 0.6 });
    expect(engine.camera).toMatchObject({ x: 3.5, y: 1.5, z: 1.35 });
  });

  test('put inside a block, walks out of it', async () => {
    const engine = await start(corridor('#...'));
    play(engine, 2, { forward: 1 });
    expect(engine.camera).toMatchObject({ x: expect.closeTo(4.75), y: 1.5, z: 0.5 });
  });

  test('put beyond the map, keeps a finite place', async () => {
    const engine = await start(hall(2));
    Object.assign(engine.camera, { x: -50, y: 900 });
    play(engine, 1, { forward: 1 });
    expect(engine.camera).toMatchObject({ x: expect.closeTo(-47), y: 900, z: 0.5 });
  });
});

describe('move', () => {
  test('says where a body would end up, and changes nothing', async () => {
    const engine = await start(corridor('.,,1'));
    const before = engine.save();
    expect(engine.move({ x: 2.5, y: 1.5 }, 0.5, 0)).toEqual({ x: 3, y: 1.5, z: 0, floor: 0, blocked: false });
    expect(engine.move({ x: 2.5, y: 1.5 }, 99, 0)).toEqual({
      x: expect.closeTo(4.75),
      y: 1.5,
      z: 0.25,
      floor: 0.25,
      blocked: true,
    });
    expect(engine.move({ x: 2.5, y: 1.5, stepHeight: 0.1, radius: 0.1 }, 99, 0).x).toBeCloseTo(3.9);
    expect(engine.move({ x: 2.5, y: 1.5, z: 0.7 }, 1, 0)).toMatchObject({ z: 0.7, floor: 0 });
    expect(engine.save()).toEqual(before);
  });

  test('is stopped by the player, unless it is the player', async () => {
    const engine = await start(corridor('....'));
    expect(engine.move({ x: 3.5, y: 1.5 }, -2, 0).x).toBeCloseTo(2);
    engine.update(0.01, { forward: 1 });
    expect(engine.move({ x: engine.camera.x, y: 1.5 }, -0.2, 0).blocked).toBe(false);
  });

  test('passes over a low thin wall, under a raised one, and through one that is not solid', async () => {
    const engine = await start(corridor(',,,,,,'), {
      walls: [
        { x: 2, y: 1, side: 'east', texture: 'bars', height: 0.4 },
        { x: 3, y: 1, side: 'east', texture: 'bars', solid: false },
        { x: 4, y: 1, side: 'east', texture: 'bars', z: 0.8 },
      ],
    });
    expect(engine.move({ x: 2.5, y: 1.5 }, 9, 0).x).toBeCloseTo(2.75);
    expect(engine.move({ x: 2.5, y: 1.5, z: 0.4 }, 9, 0).x).toBeCloseTo(4.75);
    expect(engine.move({ x: 2.5, y: 1.5, z: 0.4, height: 0.3 }, 9, 0).x).toBeCloseTo(6.75);
  });
});
