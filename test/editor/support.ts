import { readFileSync } from 'node:fs';
import { createEngine, formatLevel, type Level } from 'tilecast';
import { fromRoot } from '../../.config/shared.ts';
import { Editor } from '../../src/editor/editor';
import { mapValues } from '../../src/editor/model/records';
import { TOOLS } from '../../src/editor/tools';

/** The stock textures at their true sizes, each in a colour of its own. */
export const ART = mapValues(
  JSON.parse(readFileSync(fromRoot('examples/art/textures.json'), 'utf8')),
  ({ scale, glow }, name) => {
    const hash = Array.from(name).reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 0xffffff, 7);
    return JSON.parse(JSON.stringify({ src: `#${hash.toString(16).padStart(6, '0')}`, scale, glow }));
  },
);

export function yard(width = 12, height = 10): Level {
  const rim = '#'.repeat(width);
  return {
    version: 1,
    legend: { '#': { wall: '#a00' }, '.': { floor: '#333' } },
    map: [rim, ...Array(height - 2).fill(`#${'.'.repeat(width - 2)}#`), rim],
    player: { x: 1.5, y: 1.5 },
  };
}

/** Every field of the format, in an order of its own. */
export const EVERYTHING = {
  name: 'All <of> it',
  $schema: './level.schema.json',
  version: 1,
  data: { z: [1, { b: null, a: 'é' }], constructor: 2 },
  player: {
    angle: 45,
    y: 1.5,
    x: 1.5,
    pitch: 1,
    fov: 70,
    eyeHeight: 0.6,
    radius: 0.2,
    stepHeight: 0.4,
    speed: 2,
    turnSpeed: 90,
    jumpHeight: 0,
    reach: 2,
    items: ['key'],
  },
  sky: { texture: 'plain', repeat: 2, horizon: 0.5 },
  ambient: 0.5,
  fog: { far: 20, color: '#123', near: 1 },
  drawDistance: 50,
  textures: {
    plain: '#468',
    unused: {
      src: '#fff',
      rect: [0, 0, 1, 1],
      colorKey: '#f0f',
      transpose: true,
      flipX: true,
      flipY: false,
      scale: [1, 2],
      glow: true,
    },
    toString: { layers: ['plain', '#0008'] },
    moving: { frames: ['plain', 'toString'], fps: 2, loop: false },
    turning: { facings: ['plain', 'moving'], mirror: true },
  },
  legend: {
    '🧱': {
      wall: 'plain',
      upper: 'moving',
      height: 1.5,
      faces: { north: '#111', east: '#222', south: '#333', west: '#444', top: '#555' },
    },
    ' ': { ceiling: 'toString', floor: 'plain', floorHeight: 0.1, ceilingHeight: 2, light: '#fed' },
    D: {
      door: {
        texture: 'plain',
        axis: 'y',
        kind: 'rise',
        open: false,
        locked: true,
        key: 'key',
        seconds: 2,
        autoClose: 3,
      },
      id: 'gate',
    },
    P: {
      wall: '#999',
      push: { distance: 1, speed: 2 },
      interactive: true,
      label: 'Push',
      onUse: [{ do: 'teleport', x: 1.5, y: 2.5, angle: 90 }],
    },
    spare: { floor: '#000', data: [] },
    7: {},
  },
  map: [
    '🧱🧱🧱🧱🧱🧱🧱🧱',
    '🧱   D  🧱',
    '🧱   🧱  🧱',
    ['🧱', 7, ' ', ' ', 'P', ' ', ' ', '🧱'],
    '🧱🧱🧱🧱🧱🧱🧱🧱',
  ],
  cells: [
    { x: 2, y: 2, id: 'spot', floor: '#0f0', data: 1 },
    { x: 4, y: 2, height: 0.5 },
  ],
  triggers: [
    {
      x: 5,
      y: 1,
      width: 2,
      height: 1,
      on: true,
      once: true,
      onEnter: [{ do: 'give', item: 'a' }],
      onLeave: [{ do: 'close', target: 'gate' }],
    },
  ],
  walls: [
    {
      side: 'nw-se',
      x: 6,
      y: 2,
      texture: 'plain',
      back: 'moving',
      upper: 'plain',
      inset: 0,
      fit: true,
      solid: false,
      width: 0.5,
      offset: 0.1,
      height: 0.7,
      z: 0.1,
      hidden: false,
      door: { kind: 'swing' },
    },
  ],
  decals: [
    {
      x: 1,
      y: 1,
      side: 'north',
      texture: 'plain',
      switch: { texture: 'moving', targets: ['lamp'], on: false, once: false, key: 'key' },
      terminal: { greeting: 'Hi\n', prompt: '$ ' },
    },
  ],
  sprites: [
    {
      x: 3.123456789,
      y: 1.5,
      texture: 'turning',
      z: 0,
      width: 0.3,
      height: 0.4,
      angle: 10,
      glow: true,
      solid: true,
      radius: 0.1,
      pickup: 'coin',
    },
  ],
  lights: [
    {
      x: 2.5,
      y: 2.5,
      id: 'lamp',
      z: 1,
      color: '#fc8',
      radius: 3,
      intensity: 2,
      on: true,
      flicker: 0,
      cycle: { on: 1, off: 1, phase: 0 },
      path: [{ x: 3.5, y: 2.5 }],
      speed: 1,
    },
  ],
} as Level;

export const toolNamed = (name: string) => TOOLS.find((tool) => tool.name === name)!;

/** An editor; `use`, which drags a tool through some points; and `click`, for whatever is in hand. */
export function editing(level: Level = yard()) {
  const editor = new Editor(level, ART, toolNamed('Select'));
  const spotAt = (x: number, y: number, shift?: boolean) => ({
    ...(editor.storey.value > 0 && { storey: editor.storey.value }),
    ...{ x, y, shift, screenY: y * 40 },
  });
  function use(name: string, ...points: [x: number, y: number, shift?: boolean][]) {
    const [first, ...rest] = points.map((point) => spotAt(...point));
    editor.choose(toolNamed(name));
    editor.press(first);
    for (const spot of rest) editor.drag(spot);
    editor.release();
  }
  function click(x: number, y: number) {
    editor.press(spotAt(x, y));
    editor.release();
  }
  return { editor, use, click };
}

/** An engine that has the level as a save would give it. */
export async function running(level: Level, width = 8, height = 8) {
  const engine = await createEngine({ width, height });
  engine.load(JSON.parse(formatLevel(level)));
  return engine;
}

/**
 * A closed room at 1, 1 of 5×4 cells with one of everything that has a direction or a link. A switch on its outer
 * wall works its door and lamp, and a trigger inside leads to its far corner.
 */
export const WORKS: Level = {
  version: 1,
  faceShade: 1,
  legend: {
    '.': { floor: '#333' },
    ',': { floor: '#654', ceiling: '#222' },
    '#': { wall: '#a00', faces: { north: '#0a0', east: '#00a', south: '#aa0' } },
    '/': { floor: '#468', ceiling: '#222', slope: { toward: 'north', rise: 0.2 } },
    D: { floor: '#654', ceiling: '#222', id: 'gate', door: { texture: '#a60', axis: 'x', kind: 'rise' } },
  },
  map: [
    '..............',
    '.#####........',
    '.#,,/#........',
    '.#,,,#........',
    '.##D##........',
    ...Array(9).fill('..............'),
  ],
  cells: [{ x: 1, y: 2, faces: { east: '#f0f' } }],
  walls: [
    { x: 2, y: 2, side: 'nw-se', texture: '#0ff', back: '#f80', width: 0.4, offset: 0.1, height: 0.6 },
    { x: 4, y: 3, side: 'east', texture: '#8f8', inset: 0.2, width: 0.3, offset: 0.6 },
  ],
  decals: [
    { x: 2, y: 5, side: 'north', texture: '#fff', switch: { targets: ['gate', 'lamp'] } },
    { x: 3, y: 2, side: 'north', texture: '#808', width: 0.3, offset: 0.1 },
    { x: 2, y: 2, side: 'nw-se', face: 'front', texture: '#088', width: 0.2, offset: 0.15, height: 0.4 },
    { x: 3, y: 1, side: 'south', texture: '#880', width: 1.6, offset: 0.2, height: 0.2, z: 0.7 },
  ],
  sprites: [{ x: 4.25, y: 3.75, texture: '#ff0', width: 0.2 }],
  lights: [{ x: 3.5, y: 2.5, id: 'lamp', on: false, radius: 2, path: [{ x: 2.5, y: 3.5 }] }],
  triggers: [
    { x: 2, y: 3, width: 0.8, height: 0.9, onEnter: [{ do: 'teleport', x: 4.4, y: 2.5, angle: 30 }] },
  ],
  starts: { inside: { x: 3.5, y: 3.5, angle: 90 } },
  player: { x: 0.5, y: 13.5 },
};
