import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { createEngine, type Engine, type Level, TilecastError } from 'tilecast';
import { own } from '../model/records';
import { scaleOf, textureSpec, withTextures } from '../model/textures';
import { Button } from '../ui/button';
import { playable } from '../view/preview';
import { useWorkspace } from '../workspace';

const SIDE = 128;
/** One that does not loop starts again this often. */
const REPLAY_SECONDS = 2.5;
const TURN_DEGREES_A_SECOND = 40;

const BACKDROP = '#3a404e';
const STAGE: Level = { version: 1, legend: { '.': { floor: BACKDROP } }, map: ['..'], sky: BACKDROP };
const CAMERA = { x: 0.45, y: 0.5, z: 0.5, angle: 0, pitch: 0, fov: 53 };

let shared: Promise<Engine> | undefined;

/** Plays the textures that move or turn, as the engine does. `textures` gives each a label. */
export function Animation({
  textures,
}: {
  textures: Record<string, string | undefined>;
}): JSX.Element | undefined {
  const { editor, session } = useWorkspace();
  const table = { ...editor.supply.value, ...editor.level.textures };
  const labels = Object.keys(textures).filter((label) => {
    const { frames, facings } = textureSpec(own(table, `${textures[label]}`) ?? {});
    return frames ?? facings;
  });
  const [chosen, choose] = useState('');
  const label = labels.includes(chosen) ? chosen : labels.at(0);
  const name = label === undefined ? undefined : textures[label];
  const images = session.images.decoded.value;
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (name === undefined) return undefined;
    let [isOver, began, last] = [false, 0, 0];
    const [across, up] = scaleOf(table[name]);
    const [width, height] = [across, up].map((side) => side / Math.max(across, up));
    const sprite = { x: 1.5, y: 0.5, z: (1 - height) / 2, texture: name, width, height, angle: 180 };
    function draw(engine: Engine, time: number): void {
      if (isOver) return;
      const isAgain = textureSpec(table[name!]).loop === false && time - began > REPLAY_SECONDS * 1000;
      if (!began || isAgain) {
        engine.load(playable(withTextures({ ...STAGE, sprites: [sprite] }, [name!], table), images));
        began = last = time;
      }
      [...engine.sprites][0].set({ angle: sprite.angle + ((time - began) / 1000) * TURN_DEGREES_A_SECOND });
      engine.update((time - last) / 1000);
      last = time;
      const pixels = new Uint8ClampedArray(engine.render({ camera: CAMERA }).pixels);
      canvas.current!.getContext('2d')!.putImageData(new ImageData(pixels, SIDE), 0, 0);
      drawNext(engine);
    }
    const drawNext = (engine: Engine): unknown =>
      requestAnimationFrame((time) => {
        try {
          draw(engine, time);
        } catch (error) {
          // Problems says what is wrong with a texture that cannot load.
          if (!(error instanceof TilecastError)) throw error;
        }
      });
    void (shared ??= createEngine({ width: SIDE, height: SIDE })).then(drawNext);
    return () => void (isOver = true);
  }, [name, name && own(table, name), images]);

  if (name === undefined) return undefined;
  return (
    <div class="animation">
      <canvas ref={canvas} width={SIDE} height={SIDE} role="img" aria-label={`${name}, playing`} />
      <div>
        {labels.length > 1 &&
          labels.map((one) => (
            <Button key={one} text={one} pressed={one === label} onClick={() => choose(one)} />
          ))}
      </div>
    </div>
  );
}
