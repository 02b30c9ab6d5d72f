import { sendInput } from 'tilecast';

const canvas = document.querySelector('canvas');
const worker = new Worker(new URL('worker.thread.js', import.meta.url), {
  type: 'module',
});

const surface = canvas.transferControlToOffscreen();
const level = new URL('rooms/level.json', document.baseURI).href;
worker.postMessage({ surface, level }, [surface]);
worker.onmessage = ({ data }) => (document.querySelector('output').value = data);

// Keys, the mouse, touch and gamepads, as in any other view.
await sendInput(canvas, worker);
