import { checkLevel, createEngine, loadLevel } from 'tilecast';
import { createTerminals } from 'tilecast/terminal';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { computerCommands } from '../../examples/game/rules/computer.ts';
import { Game } from '../../examples/game/rules/game.ts';
import { observe, TURNING_SPEED, walkthrough } from './walkthrough.ts';

const level = await loadLevel(fromRoot('examples/game/level.json'));

async function begin() {
  const engine = await createEngine({ width: 160, height: 90 });
  engine.load(level);
  const said = [];
  const game = new Game(engine, { say: (text) => said.push(text) });
  const terminals = createTerminals(engine, { commands: computerCommands(engine) });
  const player = walkthrough({
    look: async () => observe(game),
    wait: async (seconds) => engine.update(seconds),
    forward: async (seconds) => engine.update(seconds, { forward: 1 }),
    turn: async (degrees) => engine.update(Math.abs(degrees) / TURNING_SPEED, { turn: Math.sign(degrees) }),
    use: async () => engine.update(0.05, { use: true }),
    enter: (line) => terminals.active.run(line),
  });
  return { engine, game, terminals, player, said };
}

test('the level has no errors and no warnings', async () => {
  expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
});

test.each([0, 3, 9, 18])(
  'the case can be solved with no long wait, by a player who dawdles for %i s before each chapter',
  async (seconds) => {
    const { engine, game, player } = await begin();
    for (const chapter of player.chapters) {
      // Nobody dawdles with the alarm ringing.
      if (chapter !== player.escape) engine.update(seconds);
      await chapter();
    }
    expect(game.outcome).toBe('escaped');
    expect(Math.max(...player.waits)).toBeLessThanOrEqual(15);
  },
);

test('a player who stands in the floodlit yard is caught, and tries again from the lane', async () => {
  const { engine, game, player, said } = await begin();
  await player.fetchKey();
  await player.enterLane();
  await player.standInTheLight();
  expect(game.outcome).toBe('caught');
  expect(said.at(-1)).toMatch(/seen something/);

  game.retry();
  expect(engine.camera).toMatchObject(level.starts.lane);
  expect(game).toMatchObject({
    outcome: undefined,
    suspicion: 0,
    goal: { text: expect.stringMatching(/roof/) },
  });
});

test('being caught undoes nothing that was typed at the terminal', async () => {
  const { engine, game, player } = await begin();
  for (const chapter of player.chapters.slice(0, 5)) await chapter();
  game.isTorchOn = true;
  engine.player.set({ x: 24.5, y: 23.5, storey: 0 });
  engine.update(30);
  expect(game.outcome).toBe('caught');

  game.retry();
  expect(engine.lights.get('hall-lamps').spec.on).toBe(false);
  await player.takeLedger();
  await player.escape();
  expect(game.outcome).toBe('escaped');
});

test.each(Object.keys(level.starts))(
  'no guard comes upon a player who stays in the refuge "%s"',
  async (refuge) => {
    const { engine, game } = await begin();
    const beginning = game.save();
    for (const lamps of ['on', 'off']) {
      game.restore({ ...beginning, refuge });
      for (const target of ['floodlights', 'hall-lamps']) engine.run({ do: lamps, target });
      engine.use(engine.sprites.get('ledger'));
      for (const id of ['vault', 'boards', 'lane-gate']) engine.door(id).open({ force: true });
      engine.update(0.1);
      game.retry();
      let most = 0;
      const stop = engine.on('step', () => (most = Math.max(most, game.suspicion)));
      engine.update(45);
      stop();
      expect(most).toBe(0);
    }
  },
);

test.each([
  ['in the light, ahead of him', { x: 24.5, y: 15.5 }, 'on', false, true],
  ['in the dark, beyond his beam', { x: 23, y: 15.5 }, 'off', false, false],
  ['in the dark, with a torch of their own', { x: 23, y: 15.5 }, 'off', true, true],
  ['in the beam of his torch', { x: 27, y: 15.5 }, 'off', false, true],
  ['in the dark, beside his beam', { x: 27.8, y: 17.2 }, 'off', false, false],
  ['in the light, behind him', { x: 32.5, y: 16.5 }, 'on', false, false],
  ['with a torch, behind a container', { x: 24.5, y: 18.5 }, 'on', true, false],
])('whether a guard notices a player %s', async (_, place, floodlights, isTorchOn, isNoticed) => {
  const { engine, game } = await begin();
  engine.run({ do: floodlights, target: 'floodlights' });
  engine.player.set(place);
  game.isTorchOn = isTorchOn;
  engine.update(0.4);
  expect(game.suspicion > 0).toBe(isNoticed);
});

/** How near a guard comes to a place within some seconds. */
function nearestApproach(engine, id, { x, y }, seconds) {
  const guard = engine.sprites.get(id);
  let nearest = Infinity;
  const stop = engine.on('step', () => (nearest = Math.min(nearest, Math.hypot(guard.x - x, guard.y - y))));
  engine.update(seconds);
  stop();
  return nearest;
}

const IN_THE_STREET = { x: 9, y: 5 };

test('a guard goes to look where he glimpsed the player', async () => {
  const { engine, game } = await begin();
  const glimpse = { x: 22.6, y: 16.6 };
  engine.player.set(glimpse);
  engine.update(0.8);
  expect(game.suspicion).toBeGreaterThan(0);
  engine.player.set(IN_THE_STREET);
  expect(nearestApproach(engine, 'yard-guard', glimpse, 10)).toBeLessThan(0.3);
  expect(game.suspicion).toBe(0);
});

test.each([
  ['hears a player who runs', true],
  ['does not hear a player who walks', false],
])('a guard %s behind him', async (_, run) => {
  const { engine } = await begin();
  engine.player.set({ x: 31.5, y: 16.5, angle: 270 });
  engine.update(0.5, { forward: 1, run });
  engine.player.set(IN_THE_STREET);
  engine.update(2);
  expect(engine.sprites.get('yard-guard').x > 30).toBe(run);
});

test.each([
  ['the floodlights go out', 'yard-guard', { do: 'off', target: 'floodlights' }, { x: 23.5, y: 15.5 }],
  ['the hall goes dark', 'hall-guard', { do: 'off', target: 'hall-lamps' }, { x: 23.5, y: 21.5 }],
  ['the alarm rings', 'hall-guard', { do: 'on', target: 'alarm' }, { x: 30.5, y: 20.5 }],
])('a guard leaves his round when %s', async (_, id, action, place) => {
  const { engine } = await begin();
  expect(nearestApproach(engine, id, place, 30)).toBeGreaterThan(0.8);
  engine.run(action);
  expect(nearestApproach(engine, id, place, 12)).toBeLessThan(0.3);
});

test('every guard keeps coming to every stop of his round', async () => {
  const { engine, game } = await begin();
  engine.run({ do: 'on', target: 'quay-guard' });
  engine.update(30);
  for (const { id, data } of game.guards.map(({ sprite }) => sprite)) {
    for (const stop of data.round) expect(nearestApproach(engine, id, stop, 30)).toBeLessThan(0.3);
  }
});

test('facing the ledger offers the ledger from anywhere in reach, and never the vault’s door', async () => {
  const { engine, game } = await begin();
  engine.door('vault').open({ force: true });
  const prompts = [29.5, 30.2, 30.8, 31.6, 32.2].map((x) => {
    engine.player.set({ x, y: 25.5, angle: 0 });
    engine.update(2);
    return game.prompt;
  });
  expect(prompts).toEqual([undefined, undefined, undefined, 'Take the ledger', 'Take the ledger']);
});

test('a game saved after any chapter goes on in a new engine, to the same pixels and to the end', async () => {
  let current = await begin();
  for (let chapter = 0; chapter < current.player.chapters.length - 1; chapter++) {
    await current.player.chapters[chapter]();
    const next = await begin();
    next.game.restore(JSON.parse(JSON.stringify(current.game.save())));
    for (const { engine } of [current, next]) engine.update(0.5);
    expect(observe(next.game)).toEqual(observe(current.game));
    const [before, after] = [current, next].map(({ engine }) => Buffer.from(engine.render().pixels));
    expect(after.equals(before)).toBe(true);
    current = next;
  }
  await current.player.escape();
  expect(current.game.outcome).toBe('escaped');
});

test('locked doors say what they need, and the car waits for the ledger', async () => {
  const { engine, game, said } = await begin();
  for (const id of ['lane-gate', 'boards', 'vault', 'car']) engine.use(engine.find(id)[0]);
  expect(said).toEqual([/key/, /crowbar/, /terminal/, /ledger/].map((word) => expect.stringMatching(word)));
  expect(game.outcome).toBeUndefined();
});

test('the terminal opens the vault only after the password, which it suggests only once found', async () => {
  const { engine, terminals } = await begin();
  const terminal = terminals.get(engine.decals.get('terminal'));
  for (const line of ['open vault', 'login meridian', 'open vault']) await terminal.run(line);
  expect(engine.door('vault').locked).toBe(true);
  expect(terminal.suggestions()).not.toContain('login biscuit');
  engine.use(engine.sprites.get('cat'));
  expect(terminal.suggestions()).toContain('login biscuit');
  for (const line of ['LOGIN Biscuit', 'open window', 'open']) await terminal.run(line);
  expect(engine.door('vault').locked).toBe(true);
  await terminal.run('open Vault');
  expect(engine.door('vault').locked).toBe(false);
});
