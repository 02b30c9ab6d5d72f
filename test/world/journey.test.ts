import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, createJourney, loadLevel } from 'tilecast';
import { afterAll, expect, test, vi } from 'vitest';
import { corridor, play, throughJson } from './support';

const folder = mkdtempSync(join(tmpdir(), 'tilecast-journey-'));
afterAll(() => rmSync(folder, { recursive: true }));

const level = (name, to, fields = {}) => ({
  name,
  legend: { '#': { wall: '#a33' }, '.': { floor: '#444' } },
  map: corridor('......'),
  sprites: [{ x: 2.5, y: 1.5, texture: '#ff0', pickup: `${name} key` }],
  triggers: [{ x: 6, y: 1, onEnter: [{ do: 'travel', level: to, start: 'door' }] }],
  starts: { door: { x: 6.5, y: 1.5, angle: 180 } },
  ...fields,
});
mkdirSync(join(folder, 'game/below'), { recursive: true });
const FILES = {
  'game/hall.json': level('hall', 'below/cellar.json', { player: { x: 1.5, y: 1.5, data: { health: 9 } } }),
  'game/below/cellar.json': level('cellar', '../hall.json', { player: { x: 3.5, y: 1.5, items: ['lamp'] } }),
  'outside.json': level('outside', 'game/hall.json'),
};
for (const [name, content] of Object.entries(FILES))
  writeFileSync(join(folder, name), JSON.stringify(content));

async function setOut(game = 'game') {
  const engine = await createEngine({ width: 8, height: 8 });
  engine.load(await loadLevel(join(folder, game, 'hall.json')));
  return { engine, journey: createJourney(engine) };
}

test('a trigger leads to a named start with the player’s items, and does not bounce them back', async () => {
  const { engine } = await setOut();
  engine.player.set({ data: { health: 4 } });
  play(engine, 2, { forward: 1 });
  await vi.waitFor(() => expect(engine.level!.name).toBe('cellar'));
  const travels = vi.fn();
  engine.on('travel', travels);
  play(engine, 1);
  expect(travels).not.toHaveBeenCalled();
  expect(engine.camera).toMatchObject({ x: 6.5, y: 1.5, angle: 180 });
  expect([[...engine.player.items], engine.player.spec.data]).toEqual([['lamp', 'hall key'], { health: 4 }]);
});

test('coming back finds things as they were left, and a level gives its items once', async () => {
  const { engine, journey } = await setOut();
  play(engine, 0.5, { forward: 1 });
  await journey.travel('below/cellar.json');
  expect(engine.camera.x).toBe(3.5);
  engine.player.items.delete('lamp');
  await journey.travel('../hall.json');
  expect([engine.sprites.size, engine.camera.x]).toEqual([0, 1.5]);
  await journey.travel('./below/cellar.json');
  expect([...engine.player.items]).toEqual(['hall key']);
});

test('one save holds every level, and opens after the game has moved to another folder', async () => {
  const first = await setOut();
  play(first.engine, 0.5, { forward: 1 });
  await first.journey.travel('below/cellar.json', 'door');
  cpSync(join(folder, 'game'), join(folder, 'moved'), { recursive: true });
  const { engine, journey } = await setOut('moved');
  expect(await journey.restore(throughJson(first.journey.save()))).toEqual({ dropped: [] });
  expect([engine.level!.name, engine.camera.x]).toEqual(['cellar', 6.5]);
  await journey.travel('../hall.json');
  expect(engine.sprites.size).toBe(0);
});

test('a missing level, one outside the root and a damaged save each leave play as it was', async () => {
  const { engine, journey } = await setOut();
  play(engine, 0.5, { forward: 1 });
  const save = journey.save();
  await expect(journey.travel('attic.json')).rejects.toThrow(/attic\.json/);
  await expect(journey.travel('../outside.json')).rejects.toThrow(/outside the level's root/);
  await expect(journey.restore({ ...save, path: './below/cellar.json', current: {} })).rejects.toThrow(
    /save/,
  );
  await expect(journey.restore(engine.save())).rejects.toThrow(/journey\.restore/);
  expect(journey.save()).toEqual(save);
});

test('a level that the game loads calls off a trip, and begins a new journey', async () => {
  const { engine, journey } = await setOut();
  const trip = journey.travel('below/cellar.json');
  engine.load(engine.level!);
  await trip;
  expect(engine.level!.name).toBe('hall');
});
