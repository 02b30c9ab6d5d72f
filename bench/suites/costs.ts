// Work that once cost more than its size, at a usual size and at ten times it.
import { checkLevel, createEngine, type Engine, type LoadedLevel, TilecastError } from 'tilecast';
import { race, type Workload } from '../measure';
import { milliseconds, ratio, type Row } from '../table';
import type { Suite } from './suite';

/** Ten times the work may cost a little more than ten times as much, since it fits no cache. */
const GOAL = { atMost: 15 };

const ROOM: LoadedLevel = { version: 1, legend: { '.': {}, '#': { wall: '#888' } }, map: ['..#'] };

const many = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

async function engineOf(level: LoadedLevel): Promise<Engine> {
  const engine = await createEngine({ width: 64, height: 36 });
  engine.load(level);
  return engine;
}

async function colors(count: number): Promise<Workload> {
  const cell = (await engineOf(ROOM)).cells.at(2, 0);
  let shade = 0;
  const next = (): string => `#${(shade++ % 0x1000000).toString(16).padStart(6, '0')}`;
  return { lap: () => many(count, () => cell.set({ wall: next() })) };
}

/** A step and a frame, with a light beside each door and every door on its way. */
async function doors(count: number): Promise<Workload> {
  const side = Math.ceil(Math.sqrt(count));
  const places = many(count, (index) => ({ x: 4 * (index % side) + 1, y: 4 * Math.floor(index / side) + 1 }));
  const engine = await engineOf({
    ...ROOM,
    map: many(4 * side, () => '.'.repeat(4 * side)),
    ambient: 0.2,
    drawDistance: 8,
    cells: places.map((place) => ({ ...place, id: 'door', door: { texture: '#a60', seconds: 1000 } })),
    lights: places.map(({ x, y }) => ({ x: x + 1.5, y: y + 0.5, radius: 3 })),
  });
  engine.run({ do: 'open', target: 'door' });
  return { lap: () => (engine.update(1 / 60), engine.render()) };
}

/** Adds them to one face, draws a frame, and takes them away, oldest first. */
async function decals(count: number): Promise<Workload> {
  const engine = await engineOf(ROOM);
  const mark = { x: 2, y: 0, side: 'west', texture: '#000', width: 0.02, height: 0.02 } as const;
  const lap = (): void => {
    const marks = many(count, (index) =>
      engine.decals.add({ ...mark, offset: (index * 0.618) % 0.98, z: (index * 0.377) % 0.98 }),
    );
    engine.render();
    for (const one of marks) one.remove();
  };
  return { lap };
}

/** Loads a level with these textures, or has it refused. */
async function loading(textures: LoadedLevel['textures'], width: number, height: number): Promise<Workload> {
  const engine = await engineOf(ROOM);
  const image = { width, height, data: new Uint8Array(4 * width * height).fill(255) };
  const lap = (): void => {
    try {
      engine.load({ ...ROOM, textures, images: { image } });
    } catch (error) {
      if (!(error instanceof TilecastError && error.code === 'limit')) throw error;
    }
  };
  return { lap };
}

function sheets(count: number): Promise<Workload> {
  const entries = many(count, (index) => [index, { src: 'image', frames: 4096, facings: 16 }]);
  return loading(Object.fromEntries(entries), 4096, 16);
}

function layers(count: number): Promise<Workload> {
  return loading({ one: 'image', all: { layers: many(count, () => 'one') } }, 2048, 2048);
}

/** Checks an open map that has 1,024 cells for each of its platforms. */
async function platforms(count: number): Promise<Workload> {
  const side = 32 * Math.ceil(Math.sqrt(count));
  const cells = many(count, (index) => ({
    x: ((32 * index) % side) + 9,
    y: 32 * Math.floor((32 * index) / side) + 9,
    floorHeight: 1,
  }));
  const level = { ...ROOM, map: many(side, () => '.'.repeat(side)), cells };
  return { lap: () => checkLevel(level) };
}

const CASES: Record<string, [make: (count: number) => Promise<Workload>, usual: number]> = {
  '20,000 colours in one cell': [colors, 20_000],
  'a step and a frame of 500 moving doors with lights': [doors, 500],
  '500 decals on one face': [decals, 500],
  'a sheet of 65,536 frames (ten are refused)': [sheets, 1],
  '10 layers of 2048² (100 are refused)': [layers, 10],
  'a check of 256×256 open cells with 64 platforms': [platforms, 64],
};

export const costs: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const [name, [make, count]] of Object.entries(CASES)) {
    const workloads = { usual: await make(count), large: await make(10 * count) };
    const { usual, large } = await race(workloads, { ...settings, rounds: Math.min(settings.rounds, 2) });
    rows[name] = {
      time: milliseconds(usual),
      'ten times as many': milliseconds(large),
      growth: ratio(large, usual, GOAL),
    };
  }
  return { title: 'Cost follows the work', rows };
};
