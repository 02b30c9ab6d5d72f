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
  const [said, checkpoints] = [[], []];
  const game = new Game(engine, {
    say: (text) => said.push(text),
    checkpoint: (save) => checkpoints.push(JSON.stringify(save)),
  });
  const terminals = createTerminals(engine, { commands: computerCommands(engine) });
  const player = walkthrough({
    look: async () => observe(game),
    wait: async (seconds) => engine.update(seconds),
    forward: async (seconds) => engine.update(seconds, { forward: 1 }),
    turn: async (degrees) => engine.update(Math.abs(degrees) / TURNING_SPEED, { turn: Math.sign(degrees) }),
    use: async () => engine.update(0.05, { use: true }),
    enter: (line) => terminals.active.run(line),
  });
  return { engine, game, terminals, player, said, checkpoints };
}

test('the level has no errors and no warnings', async () => {
  expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
});

test('the case can be solved by walking, using and typing alone', async () => {
  const { engine, game, player, checkpoints } = await begin();
  for (const chapter of player.chapters) await chapter();
  expect(game.outcome).toBe('escaped');
  expect(engine.walls.get('boards').spec.texture).toBe('door-broken');
  expect(checkpoints.length).toBeGreaterThanOrEqual(6);
});

test('a player who stands in the floodlights is caught, and the last checkpoint is from before', async () => {
  const { engine, game, player, said, checkpoints } = await begin();
  await player.fetchKey();
  await player.enterLane();
  await player.standInTheLight();
  expect(game.outcome).toBe('caught');
  expect(said.at(-1)).toMatch(/seen something/);

  game.restore(JSON.parse(checkpoints.at(-1)));
  engine.update(60);
  expect(game).toMatchObject({
    outcome: undefined,
    suspicion: 0,
    goal: { text: expect.stringMatching(/lights/) },
  });
});

test.each([
  ['in the light, ahead of him', { x: 23.5, y: 15.8 }, 'on', true],
  ['in the dark, ahead of him', { x: 23.5, y: 15.8 }, 'off', false],
  ['in the beam of his torch', { x: 27.4, y: 15.8 }, 'off', true],
  ['in the light, behind him', { x: 32.5, y: 16.5 }, 'on', false],
  ['in the light, behind a container', { x: 24.5, y: 18.5 }, 'on', false],
])('whether a guard notices a player %s', async (_, place, floodlights, isNoticed) => {
  const { engine, game } = await begin();
  engine.run({ do: floodlights, target: 'floodlights' });
  engine.player.set(place);
  engine.update(0.4);
  expect(game.suspicion > 0).toBe(isNoticed);
});

test('a guard calms down and walks on once the player is out of sight', async () => {
  const { engine, game } = await begin();
  const guard = engine.sprites.get('yard-guard');
  engine.player.set({ x: 23.5, y: 15.8 });
  engine.update(0.5);
  expect([guard.walking, game.isSafe]).toEqual([false, false]);
  engine.player.set({ x: 9, y: 5 });
  engine.update(2);
  expect([guard.walking, game.isSafe]).toEqual([true, true]);
});

test('every guard keeps coming to every stop of his round', async () => {
  const { engine, game } = await begin();
  engine.run({ do: 'on', target: 'quay-guard' });
  engine.update(120);
  const arrivals = [];
  engine.on('arrive', ({ id, thing }) => arrivals.push({ id, x: thing.x, y: thing.y }));
  engine.update(60);
  for (const { id, data } of game.guards.map(({ sprite }) => sprite)) {
    for (const { x, y } of data.round)
      expect(arrivals).toContainEqual({ id, x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
  }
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
  for (const line of ['LOGIN Biscuit', 'open vault']) await terminal.run(line);
  expect(engine.door('vault').locked).toBe(false);
});
