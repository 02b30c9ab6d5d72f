import {
  createEngine,
  type Engine,
  type EngineEvents,
  type Image,
  type Input,
  type LoadedLevel,
} from 'tilecast';
import { expect } from 'vitest';

export { below, type Random, seeded } from '../../bench/scenes/scene';

export const STEP = 1 / 60;

/** Upright bars over the given share of each eighth. */
function bars(share: number, alpha = 255): Image {
  const data = new Uint8Array(32 * 4);
  for (let x = 0; x < 32; x++) data.set([200, x * 8, 0, x % 4 < 4 * share ? alpha : 0], 4 * x);
  return { width: 32, height: 1, data };
}

const room = { floor: '#444', ceiling: '#888' };

export const LEGEND: LoadedLevel['legend'] = {
  '#': { wall: 'brick' },
  '.': room,
  ',': { floor: '#444' },
  D: { ...room, id: 'door', door: { texture: 'wood' } },
  L: { ...room, id: 'locked', door: { texture: 'wood', key: 'brass' } },
  P: { wall: 'wood', id: 'secret', push: {} },
  1: { floor: '#555', floorHeight: 0.25 },
  2: { floor: '#666', floorHeight: 0.5 },
  3: { floor: '#777', floorHeight: 0.75 },
};

/** The player starts in the middle of cell 1, 1, facing east. */
export function levelOf(map: string[], fields: Partial<LoadedLevel> = {}): LoadedLevel {
  return {
    version: 1,
    map,
    images: { bars: bars(0.25), glass: bars(1, 60), stripes: bars(0.5) },
    ...fields,
    textures: {
      brick: '#a33',
      wood: '#852',
      bars: 'bars',
      glass: 'glass',
      stripes: 'stripes',
      ...fields.textures,
    },
    legend: { ...LEGEND, ...fields.legend },
    player: { x: 1.5, y: 1.5, ...fields.player },
  };
}

export async function engineOf(level: LoadedLevel, backend?: Engine['backend']): Promise<Engine> {
  const engine = await createEngine({ width: 48, height: 32, backend });
  engine.load(level);
  return engine;
}

export function start(map: string[], fields?: Partial<LoadedLevel>): Promise<Engine> {
  return engineOf(levelOf(map, fields));
}

/** A passage that runs east along row 1. */
export function corridor(row: string): string[] {
  return ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
}

export function hall(width: number, height = width, cell = '.'): string[] {
  const wall = '#'.repeat(width + 2);
  return [wall, ...Array.from({ length: height }, () => `#${cell.repeat(width)}#`), wall];
}

export function play(engine: Engine, seconds: number, input?: Input, rate = 60): void {
  for (let frame = 0; frame < Math.round(seconds * rate); frame++) engine.update(1 / rate, input);
}

/** Fills up with lines such as `door front opening`. */
export function listen(engine: Engine, ...types: (keyof EngineEvents)[]): string[] {
  const heard: string[] = [];
  for (const type of types) {
    engine.on(type, (event) => {
      const { id, state, on, item, key } = event as Record<string, string | boolean | undefined>;
      heard.push([type, id, state, on, item, key].filter((part) => part !== undefined).join(' '));
    });
  }
  return heard;
}

export function frameOf(engine: Engine): string {
  return Buffer.from(engine.render().pixels).toString('base64');
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export function expectRefusal(call: () => unknown, code: string, message: RegExp): void {
  expect(call).toThrow(
    expect.objectContaining({ name: 'TilecastError', code, message: expect.stringMatching(message) }),
  );
}
