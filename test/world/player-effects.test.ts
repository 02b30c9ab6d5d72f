import { renderWithHand } from 'tilecast';
import { expect, test } from 'vitest';
import { corridor, frameOf, hall, listen, play, start, STEP, throughJson } from './support';

test('footsteps name the cell under foot, and stop against a wall', async () => {
  const engine = await start(corridor('......'));
  const cells: unknown[] = [];
  engine.on('footstep', ({ cell }) => cells.push(cell!.x));
  play(engine, 5, { forward: 1 });
  expect(cells).toEqual([2, 3, 5, 6]);
});

test('every jump lands once, however the view bobs', async () => {
  const engine = await start(hall(80, 1, ','), { player: { x: 1.5, y: 1.5, bob: 0.05 } });
  const speeds: number[] = [];
  engine.on('land', ({ speed }) => speeds.push(speed));
  for (let jump = 0; jump < 20; jump++) {
    play(engine, STEP, { forward: 1, jump: true });
    play(engine, 0.7, { forward: 1 });
  }
  expect(speeds).toHaveLength(20);
  expect(Math.abs(speeds[0] - Math.sqrt(2 * 12 * 0.4))).toBeLessThan(0.25);
});

test('bob and shake move the picture and leave the camera alone, and a shake fades', async () => {
  const engine = await start(hall(5));
  play(engine, 0.2, { forward: 1 });
  const [camera, still] = [{ ...engine.camera }, frameOf(engine)];
  engine.player.shake(8);
  play(engine, STEP);
  expect(frameOf(engine)).not.toBe(still);
  play(engine, 1.5);
  expect(frameOf(engine)).toBe(still);
  engine.player.set({ bob: 0.2 });
  expect(frameOf(engine)).not.toBe(still);
  expect(engine.camera).toEqual(camera);
});

test('a knock-back stops at a wall, and goes on after a restore', async () => {
  const engine = await start(corridor('......'));
  engine.player.push({ x: 6 });
  play(engine, 0.1);
  const save = throughJson(engine.save());
  play(engine, 2);
  const { x } = engine.camera;
  expect(x).toBeCloseTo(1.5 + 6 / 6, 1);
  engine.restore(save);
  play(engine, 2);
  expect(engine.camera.x).toBe(x);
  engine.player.push({ x: 1000 });
  play(engine, 2);
  expect(engine.camera.x).toBeCloseTo(6.75);
});

test('a pickup that the game refuses stays until it is wanted', async () => {
  const engine = await start(corridor('..'), {
    sprites: [{ x: 1.6, y: 1.5, texture: 'wood', pickup: 'medkit' }],
  });
  const heard = listen(engine, 'pickup');
  let isHurt = false;
  engine.canPickUp = ({ item }) => item !== 'medkit' || isHurt;
  play(engine, 1);
  expect([heard, engine.sprites.size]).toEqual([[], 1]);
  isHurt = true;
  play(engine, 1);
  expect([heard, engine.sprites.size]).toEqual([['pickup medkit'], 0]);
});

test('an actor sets off a trigger that is meant for actors, once across a restore, and gives the player nothing', async () => {
  const onEnter = [{ do: 'open', target: 'door' } as const, { do: 'give', item: 'gold' } as const];
  const engine = await start(corridor('......D.'), {
    triggers: [
      { x: 4, y: 1, id: 'plate', by: 'actors', onEnter },
      { x: 4, y: 1, id: 'mine' },
      { x: 1, y: 1, id: 'underfoot', by: 'actors' },
    ],
  });
  const heard = listen(engine, 'enter', 'leave');
  engine.sprites.add({ x: 3.5, y: 1.5, texture: 'wood' }).walkTo({ x: 5.5, y: 1.5 });
  play(engine, 1);
  engine.restore(throughJson(engine.save()));
  play(engine, 2);
  expect(heard).toEqual(['enter plate', 'leave plate']);
  expect([engine.door('door')!.openness, engine.player.items.size]).toEqual([1, 0]);
});

test('the hand takes the light of the cell, and plays its frames once', async () => {
  const engine = await start(hall(3), {
    ambient: 0.5,
    textures: { gun: { frames: ['#c80000', '#00c800'], fps: 4, loop: false } },
    player: { x: 1.5, y: 1.5, hand: 'gun' },
  });
  const shown = () => [
    ...renderWithHand(engine)
      .pixels.slice(4 * (30 * 48 + 24))
      .slice(0, 3),
  ];
  expect(shown()).toEqual([100, 0, 0]);
  engine.player.playHand();
  expect(shown()).toEqual([0, 100, 0]);
  play(engine, 0.25);
  engine.environment.set({ ambient: 1 });
  expect(shown()).toEqual([200, 0, 0]);
});

test('the memo and the player’s data are kept in saves, and are not shared with the level', async () => {
  const player = { x: 1.5, y: 1.5, data: { health: 9 } };
  const engine = await start(hall(3), { player });
  engine.memo.score = 1;
  engine.player.spec.data.health = 5;
  const save = throughJson(engine.save());
  engine.memo.score = 2;
  engine.player.spec.data.health = 1;
  engine.restore(save);
  expect([engine.memo, engine.player.spec.data, player.data]).toEqual([
    { score: 1 },
    { health: 5 },
    { health: 9 },
  ]);
});
