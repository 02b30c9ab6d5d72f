import { type Camera, createEngine, loadLevel } from 'tilecast';
import { below, POSES, type Random, type Scene } from './scene';

/** The demo site's street, with its lights changing, seen from places under open sky that a player can reach. */
export async function street(random: Random, site: string): Promise<Scene> {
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
    if (!reachable[at] || cells.tile(x, y)!.ceiling) continue;
    poses.push({ x, y, z: engine.floorAt(x, y) + 0.5, angle: 360 * random(), pitch: 0, fov: 80 });
  }
  engine.destroy();
  return { level, poses, advance: (running) => running.update(1 / 60) };
}

const ROAD = ['asphalt', 'road-line-x', 'manhole', 'puddle'];

/** The same street and poses, where every texel of the road reflects. */
export async function wetStreet(random: Random, site: string): Promise<Scene> {
  const dry = await street(random, site);
  const textures = { ...dry.level.textures };
  for (const name of ROAD) {
    const texture = textures[name];
    textures[name] = { ...(typeof texture === 'string' ? { src: texture } : texture), reflect: 0.5 };
  }
  return { ...dry, level: { ...dry.level, textures } };
}
