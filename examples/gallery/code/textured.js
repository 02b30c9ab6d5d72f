import { mount } from 'tilecast';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');

// The frame is 640 by 360, however large the page shows the canvas.
const view = await mount(canvas, { level: 'rooms/level.json', width: 640, height: 360 });

// Between these two hooks the world moves, and a frame is drawn and presented.
let began = 0;
const times = [];
view.on('beforeFrame', () => (began = performance.now()));
view.on('afterFrame', () => {
  if (times.push(performance.now() - began) < 30) return;
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const { width, height, backend } = view.engine;
  output.value = `${width}×${height}, ${backend}: ${mean.toFixed(2)} ms a frame`;
  times.length = 0;
});
