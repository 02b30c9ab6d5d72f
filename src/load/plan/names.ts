// What map makers mean by the names that they give to layers, classes and objects.
import type { LayerRole } from '../options';

export type MarkerKind =
  LayerRole | 'push' | 'light' | 'switch' | 'pickup' | 'teleport' | 'trigger' | 'decal';

/** Each pattern matches a whole word, or its plural. The first row that matches decides. */
type Vocabulary<Meaning> = [Meaning, RegExp][];

const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.replaceAll(' ', '|')})(?:e?s)?(?:layer|tiles?|map)?\\b`);

const WALL = anyOf('wall block brick building maze mur wand wande mauer pared parede muro');
const DOOR = anyOf('door gate porte tur turen puerta porta');
const CEILING = anyOf('ceil ceiling roof plafond decke techo teto soffitto');
const FLOOR = anyOf(
  'floor flooring ground terrain background bg grass water lava road path carpet sol boden suelo piso chao pavimento',
);
const COLLISION = anyOf('collision collider collide solid blocked blocking obstacle');
const FOE = anyOf('enemy enemie monster mob npc item pickup');
const AREA = anyOf('zone area region sensor');
const SINGLE_THINGS: MarkerKind[] = ['door', 'push', 'pickup', 'switch'];

const LAYERS: Vocabulary<LayerRole> = [
  ['ignore', /\b(?:shadows?|notes?|guides?|ignored?|unused|wall tops?|light ?maps?|lighting)\b/],
  ['detail', /\b(?:decals?|details?|overlays?)\b|\bwalls? deco/],
  ['ceiling', CEILING],
  ['door', DOOR],
  ['upper', anyOf('upper')],
  ['collision', COLLISION],
  ['wall', WALL],
  ['floor', FLOOR],
  ['sprite', FOE],
  ['player', anyOf('player start spawn spawnpoint playerstart hero')],
  [
    'sprite',
    anyOf('sprite object thing entity entitie prop decor deco decoration actor furniture tree billboard'),
  ],
];

const MARKERS: Vocabulary<MarkerKind> = [
  ['pickup', anyOf('key keycard item pickup collectible coin treasure')],
  ['switch', anyOf('switch button lever')],
  ['teleport', anyOf('teleport teleporter portal warp')],
  ['trigger', anyOf('trigger exit goal checkpoint')],
  ['trigger', /\b(?:level end|end level|next level)\b/],
  ['push', anyOf('secret push pushwall secretwall')],
  ['light', anyOf('light lamp torch pointlight')],
  ['decal', anyOf('decal poster')],
  ['door', DOOR],
  ['sprite', FOE],
  [
    'player',
    /\b(?:player|playerstart|playerspawn|hero|camera)\b|^(?:start|spawn)(?: ?(?:point|pos|position|here))?s?$/,
  ],
  ['wall', anyOf('wall fence')],
  ['collision', COLLISION],
  ['ceiling', CEILING],
  ['floor', anyOf('floor')],
];

/** `Wall_tops2` and `wallTops` are both `wall tops`. */
function wordsOf(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
}

function meaningOf<Meaning>(vocabulary: Vocabulary<Meaning>, name: string): Meaning | undefined {
  if (name === '') return undefined;
  const words = wordsOf(name);
  return vocabulary.find(([, pattern]) => pattern.test(words))?.[0];
}

export function roleOfName(name: string): LayerRole | undefined {
  return meaningOf(LAYERS, name);
}

export function kindOfName(name: string): MarkerKind | undefined {
  const kind = meaningOf(MARKERS, name);
  // A "door zone" or a "secret area" is the ground around one.
  return kind && SINGLE_THINGS.includes(kind) && AREA.test(wordsOf(name)) ? 'trigger' : kind;
}

/** The storey that a name such as `Storey 2`, `Walls_story1` or `Upstairs` gives. */
export function storeyOfName(name: string): number | undefined {
  const number = /(?:stor|Stor|STOR)(?:e?y|E?Y)[\s_-]*(\d+)/.exec(name)?.[1];
  return number ? Number(number) : /upstairs/i.test(name) ? 1 : undefined;
}

export function isWalls(role: LayerRole | undefined): boolean {
  return role === 'wall' || role === 'collision';
}
