import { type Command, Option } from 'commander';
import { type PackerOptions, PNG } from 'pngjs';
import { type Backend, type Camera, createEngine, type Engine } from 'tilecast';
import { numberArgument, poseArgument, sizeArgument } from './arguments';
import { type ImportFlags, levelCommand, openLevel } from './open';
import { protectInputs, writeOutput } from './output';

/** Short enough that the engine takes no update for a stall. */
const TIME_STEP = 1 / 30;
const MOST_SECONDS = 3600;

/** Magnified texels repeat exactly, so a frame packs well without the filters, which are slow. */
const PACKING: PackerOptions = { filterType: 0, deflateLevel: 4, deflateStrategy: 0 };
const GREY: PackerOptions = { bitDepth: 16, colorType: 0, inputColorType: 0, inputHasAlpha: false };

interface RenderFlags extends ImportFlags, Partial<Pick<Camera, 'z' | 'pitch' | 'fov'>> {
  output: string;
  size?: { width: number; height: number };
  pose?: { x: number; y: number; angle?: number };
  time?: number;
  depth?: string;
  rays?: number;
  mipmaps?: boolean;
  backend?: Backend;
}

export function renderCommand(): Command {
  return levelCommand('render', 'draw one frame of a level as a PNG')
    .requiredOption('-o, --output <file>', 'the PNG to write; - is standard output')
    .option('--size <WxH>', 'the size of the frame (default: 640x360)', sizeArgument)
    .option(
      '--pose <x,y,angle>',
      "where to stand and which way to face (default: the player's start)",
      poseArgument,
    )
    .option('--z <height>', "the eye's absolute height (default: eye height above the floor)", numberArgument)
    .option('--pitch <degrees>', 'look up, or with a negative value down', numberArgument)
    .option('--fov <degrees>', 'the horizontal field of view', numberArgument)
    .option('--time <seconds>', 'let lights and animations run this long first', numberArgument)
    .option('--depth <file>', 'also write the depth as a grey PNG, white being nearest')
    .option('--rays <count>', 'fewer rays than columns, for a coarse look', numberArgument)
    .option('--no-mipmaps', 'show the texel under each pixel, however distant')
    .addOption(new Option('--backend <name>', 'the kernel to draw with').choices(['simd', 'wasm', 'js']))
    .action(render);
}

async function render(file: string, flags: RenderFlags): Promise<void> {
  const { output, depth: depthFile, size, rays, mipmaps, backend, time = 0 } = flags;
  if (time < 0 || time > MOST_SECONDS)
    throw new Error(`--time: expected 0 to ${MOST_SECONDS} seconds, not ${time}.`);
  if (depthFile === output) throw new Error('--depth: this is also the output. Choose another file.');
  const misnamed = [output, depthFile].find((path) => path && /\.(jpe?g|gif|webp|avif|bmp)$/i.test(path));
  if (misnamed) throw new Error(`${misnamed}: the picture is a PNG. End its name in .png.`);
  const engine = await createEngine({ ...size, rays, mipmaps, backend });
  try {
    const { level, inputs } = await openLevel(file, flags);
    for (const path of [output, depthFile]) if (path !== undefined) await protectInputs(path, inputs);
    engine.load(level);
    for (let left = time; left > 0; left -= TIME_STEP) engine.update(Math.min(left, TIME_STEP));
    const { width, height, pixels, depth } = engine.render({
      camera: cameraOf(engine, flags),
      depth: depthFile !== undefined,
    });
    await writeOutput(output, encode(width, height, pixels));
    if (depth) await writeOutput(depthFile!, encode(width, height, greys(depth), GREY));
  } finally {
    engine.destroy();
  }
}

function encode(width: number, height: number, samples: ArrayBufferView, form?: PackerOptions): Buffer {
  const data = Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength);
  return PNG.sync.write({ width, height, data } as PNG, { ...PACKING, ...form });
}

function cameraOf(engine: Engine, { pose, z, pitch, fov }: RenderFlags): Partial<Camera> {
  const { camera, cells, player } = engine;
  const standing = pose && (cells.tile(pose.x, pose.y)?.floorHeight ?? 0) + (player.spec.eyeHeight ?? 0.5);
  return { ...pose, z: z ?? standing ?? camera.z, pitch: pitch ?? camera.pitch, fov: fov ?? camera.fov };
}

/** From white at the eye to nearly black at the farthest surface. The sky is black. */
function greys(depth: Float32Array): Uint16Array {
  let farthest = Number.MIN_VALUE;
  for (let at = 0; at < depth.length; at++)
    if (depth[at] < Infinity) farthest = Math.max(farthest, depth[at]);
  const levels = new Uint16Array(depth.length);
  for (let at = 0; at < depth.length; at++)
    if (depth[at] < Infinity) levels[at] = 65_535 - Math.round((65_534 * depth[at]) / farthest);
  return levels;
}
