import { type Camera, createEngine, loadLevel, type Tile } from 'tilecast';
import { below, POSES, type Random, type Scene } from './scene';

const ROAD = ['asphalt', 'road-line-x', 'manhole', 'puddle'];

const isUnderSky = ({ ceiling }: Tile): boolean => !ceiling;

/** The demo site's street, with its lights changing, seen from places that a player can reach. */
export async function street(random: Random, site: string, isViewpoint = isUnderSky): Promise<Scene> {
  const level = await loadLevel(`${site}street/level.json`);
  const engine = await createEngine();
  engine.load(level);
  const { cells } = engine;
  const reachable = engine.reachable([engine.camera], { doors: 'all' });
  const poses: Camera[] = [];
  while (poses.length < POSES) {
    const at = below(random, reachable.length);
    const x = (at % cells.width) + 0.3 + 0.4 * random();
    const y = Math.floor(at / cells.width) + 0.3 + 0.4 * random();
    if (!reachable[at] || !isViewpoint(cells.tile(x, y)!)) continue;
    poses.push({ x, y, z: engine.floorAt(x, y) + 0.5, angle: 360 * random(), pitch: 0, fov: 80 });
  }
  engine.destroy();
  return { level, poses, advance: (running) => running.update(1 / 60) };
}

export const dryRoad = (random: Random, site: string): Promise<Scene> =>
  street(random, site, ({ floor }) => ROAD.includes(floor!));

/** The same poses on the road, where every texel of it reflects. */
export async function wetRoad(random: Random, site: string): Promise<Scene> {
  const dry = await dryRoad(random, site);
  const textures = { ...dry.level.textures };
  for (const name of ROAD) {
    const texture = textures[name];
    textures[name] = { ...(typeof texture === 'string' ? { src: texture } : texture), reflect: 0.5 };
  }
  return { ...dry, level: { ...dry.level, textures } };
}
