import { sendInput } from 'tilecast';

const canvas = document.querySelector('canvas')!;
const worker = new Worker(new URL('worker.thread.ts', import.meta.url), {
  type: 'module',
});

const surface = canvas.transferControlToOffscreen();
worker.postMessage({ surface, level: new URL('rooms.json', location.href).href }, [
  surface,
]);
worker.onmessage = ({ data }) => (document.querySelector('output')!.value = data);

// Keys, the mouse, touch and gamepads, as in any other view.
await sendInput(canvas, worker);
