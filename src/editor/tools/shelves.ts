// The palette's shelves, and what taking a texture from one does.
import type { Level } from 'tilecast';
import type { Editor } from '../editor';
import { own } from '../model/records';
import type { Textures } from '../model/textures';
import { type Ref, type Spec, specOf } from '../model/things';
import type { BrushName, Layer } from './brushes';
import { BRUSH } from './paint';
import { DECAL, DOOR, SPRITE, THIN_WALL } from './place';
import { SELECT } from './select';
import { paintSurface } from './surfaces';
import type { Tool } from './tool';

export interface Shelf {
  name: string;
  /** The stock art is listed by kind, and this is the first of this kind. */
  first?: string;
  /** What to take up when the tool in hand has no use for it. */
  tool?: Tool;
  layer?: Layer;
  /** What it may be given to, when that is selected. */
  suits: Ref['list'][];
  /** The brushes that have a use for it, and in which field. The first shelf to name a brush opens with it. */
  fields: Partial<Record<BrushName, string>>;
}

/** The level's own textures may be meant for anything. */
export const IN_LEVEL: Shelf = {
  name: 'This level',
  suits: ['map', 'walls', 'decals', 'sprites'],
  tool: BRUSH,
  layer: 'wall',
  fields: {
    ...{ wall: 'wall', floor: 'floor', ceiling: 'ceiling', upper: 'upper', room: 'wall' },
    ...{ thinWall: 'texture', door: 'texture', sprite: 'texture', decal: 'texture' },
    ...{ steps: 'floor', lift: 'floor', roof: 'floor' },
  },
};

export const TILESET: Shelf = { ...IN_LEVEL, name: 'Tileset' };

export const SHELVES: Shelf[] = [
  {
    name: 'Walls',
    suits: ['map', 'walls'],
    first: 'brick',
    tool: BRUSH,
    layer: 'wall',
    fields: { wall: 'wall', room: 'wall', roof: 'wall' },
  },
  {
    name: 'Towers',
    suits: ['map', 'walls'],
    first: 'tower-a',
    tool: BRUSH,
    layer: 'upper',
    fields: { upper: 'upper', wall: 'upper', room: 'upper' },
  },
  {
    name: 'Floors',
    suits: ['map'],
    first: 'asphalt',
    tool: BRUSH,
    layer: 'floor',
    fields: {
      floor: 'floor',
      ceiling: 'ceiling',
      room: 'floor',
      steps: 'floor',
      lift: 'floor',
      roof: 'floor',
    },
  },
  { name: 'Fences', suits: ['walls'], first: 'fence', tool: THIN_WALL, fields: { thinWall: 'texture' } },
  { name: 'Doors', suits: ['map', 'walls'], first: 'door-wood', tool: DOOR, fields: { door: 'texture' } },
  { name: 'Signs', suits: ['decals'], first: 'switch-off', tool: DECAL, fields: { decal: 'texture' } },
  { name: 'Sprites', suits: ['sprites'], first: 'guard', tool: SPRITE, fields: { sprite: 'texture' } },
  { name: 'Skies', suits: [], first: 'night-sky', fields: {} },
];

const EFFECTS = 'steam halo beam beam-cold rocket fireball explosion spark smoke splash raindrop';

/** How the stock sprites that are not plain obstacles behave. */
const HABITS: Record<string, Partial<Spec>> = {
  ...Object.fromEntries(
    ['key', 'crowbar', 'evidence', 'medkit', 'ammo'].map((pickup) => [pickup, { pickup }]),
  ),
  ...Object.fromEntries(EFFECTS.split(' ').map((name) => [name, {}])),
  'hanging-lamp': { z: 0.73 },
};

export function namesOn(shelf: Shelf, art: Textures): string[] {
  const names = Object.keys(art);
  const next = SHELVES[SHELVES.indexOf(shelf) + 1];
  return names.slice(names.indexOf(shelf.first!), next && names.indexOf(next.first!));
}

function suits(shelf: Shelf, level: Level, subject: Ref): boolean {
  return shelf.suits.includes(subject.list) && (shelf.tool !== DOOR || !!specOf(level, subject)?.door);
}

/** Gives a texture to what is selected, or else to a tool that can use it. */
export function take(editor: Editor, shelf: Shelf, texture: string): void {
  const { level } = editor;
  if (!shelf.tool) {
    const sky = typeof level.sky === 'object' ? { ...level.sky, texture } : texture;
    return editor.edit('Sky', { ...level, sky }, [texture]);
  }
  const subject = editor.subject.value;
  if (editor.tool.value === SELECT && subject && suits(shelf, level, subject)) {
    const surface =
      shelf.layer === 'upper' ? ({ surface: 'upper' } as const) : editor.selection.value.surface;
    return editor.edit('Texture', paintSurface(level, subject, texture, surface), [texture]);
  }
  if (!editor.brushName || !shelf.fields[editor.brushName]) {
    if (!shelf.layer || editor.tool.value.brush !== 'layer') editor.choose(shelf.tool);
    editor.layer.value = shelf.layer ?? editor.layer.value;
  }
  const name = editor.brushName!;
  editor.choose(editor.tool.value);
  const rest = name === 'sprite' ? (own(HABITS, texture) ?? { solid: true }) : editor.brushes.value[name];
  editor.setBrush(name, { ...rest, [shelf.fields[name]!]: texture });
}
