import * as generated from './generated';
import { type Random, type Scene, seeded } from './scene';
import { dryRoad, street, wetRoad } from './street';
import { town } from './town';

const MAKERS = {
  rooms: (random) => generated.rooms(random),
  'smooth rooms': generated.smoothRooms,
  '16 lights and a torch': generated.torchlitRooms,
  street,
  'dry road': dryRoad,
  'wet road': wetRoad,
  town,
  'maze, 24×24': (random) => generated.maze(random, 24),
  'maze, 128×128': (random) => generated.maze(random, 128),
  'maze, 1024×1024': (random) => generated.maze(random, 1024),
  '10,000 sprites': generated.crowdedMaze,
  'roofless maze': generated.rooflessMaze,
  'open plain': generated.plain,
  'nose to a wall': generated.noseToWall,
  'eight fences': generated.fences,
  'screen-filling sprites': generated.hugeSprites,
  '16-pixel textures': (random) => generated.rooms(random, 16),
  '37×91 textures': (random) => generated.rooms(random, 37, 91),
  '1024-pixel textures': (random) => generated.rooms(random, 1024),
  '1024-pixel, no mipmaps': (random) => ({ ...generated.rooms(random, 1024), mipmaps: false }),
  fog: generated.fog,
  'pitch and eye height': generated.pitched,
  '256 moving lights': generated.movingLights,
  'live texture': generated.liveTexture,
  'depth on': generated.withDepth,
  'filtered walls': (random) => generated.withWalls(random, { filter: 'smooth' }),
  'mirror walls': (random) => generated.withWalls(random, { reflect: 0.6 }),
  'marks and shadows': generated.marked,
} satisfies Record<string, (random: Random, site: string) => Scene | Promise<Scene>>;

export type SceneName = keyof typeof MAKERS;

export const SCENE_NAMES = Object.keys(MAKERS) as SceneName[];

export interface SceneSource {
  seed: number;
  /** The path or URL of the demo site's files, ending in a slash. */
  site: string;
}

export async function makeScene(name: SceneName, { seed, site }: SceneSource): Promise<Scene> {
  return MAKERS[name](seeded(seed), site);
}
