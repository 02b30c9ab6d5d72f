import { mount, showDepth } from 'tilecast';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
const view = await mount(canvas, {
  level: 'street/level.json',
  width: 640,
  height: 360,
});

view.engine.player.set({ x: 12.5, y: 13.5, angle: 30 });
view.renderOptions.depth = true;

view.on('overlay', (context, { width, height, depth }) => {
  // A sonar pulse: mark the pixels at one distance. Sprites and fence wires count.
  const distance = 1 + ((view.engine.time * 3) % 10);
  context.fillStyle = '#5ffb';
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      if (Math.abs(depth[y * width + x] - distance) < 0.1) context.fillRect(x, y, 2, 2);
    }
  }

  // The sky is at Infinity.
  const middle = depth[(height / 2) * width + width / 2];
  output.value = `Depth at the middle: ${middle.toFixed(2)}`;
});

// The buffer itself, in a corner.
showDepth(view, { size: 0.35 });
