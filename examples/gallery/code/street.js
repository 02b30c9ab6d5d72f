import { mount, showMinimap } from 'tilecast';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');

// With no width or height, the frame follows the canvas's size on the screen.
const view = await mount(canvas, {
  level: 'street/level.json',
  onProgress: ({ loaded, total }) => (output.value = `${loaded} of ${total} images`),
});
showMinimap(view, { cells: 24 });
view.engine.player.set({ x: 10.4, y: 13.6, angle: -28, pitch: 8 });

const { sprites, lights, walls } = view.engine;
output.value = `${sprites.size} sprites, ${lights.size} lights, ${walls.size} thin walls`;
