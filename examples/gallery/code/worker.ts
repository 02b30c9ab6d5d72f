const canvas = document.querySelector('canvas')!;
const worker = new Worker(new URL('worker.thread.ts', import.meta.url), {
  type: 'module',
});

const surface = canvas.transferControlToOffscreen();
worker.postMessage({ surface, level: new URL('rooms.json', location.href).href }, [
  surface,
]);
worker.onmessage = ({ data }) => (document.querySelector('output')!.value = data);

canvas.tabIndex = 0;
canvas.onkeydown = canvas.onkeyup = (event) => {
  if (!event.key.startsWith('Arrow')) return;
  event.preventDefault();
  worker.postMessage({ key: event.key, down: event.type === 'keydown' });
};
