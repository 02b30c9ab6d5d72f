import type { Thing, View } from 'tilecast';

const MESSAGE_SECONDS = 2.5;

function promptFor({ spec, kind }: Thing): string {
  const { label, door, terminal } = spec as { label?: string; door?: { open?: boolean }; terminal?: object };
  if (label !== undefined) return label;
  return door
    ? door.open
      ? 'Close'
      : 'Open'
    : terminal
      ? 'Type'
      : kind === 'cell' && 'push' in spec
        ? 'Push'
        : 'Use';
}

/** Tells a player what they can use, and what they found or lack. Returns what takes it away. */
export function showHud(view: View): () => void {
  const { engine } = view;
  let message = { text: 'WASD or arrows to walk, mouse to look, F to use', until: 6 };
  const say = (text: string): void => void (message = { text, until: engine.time + MESSAGE_SECONDS });
  const stops = [
    engine.on('refused', ({ key }) => say(key === undefined ? 'It is locked.' : `You need: ${key}`)),
    engine.on('pickup', ({ item }) => say(`You found: ${item}`)),
    view.on('overlay', (context, { width, height }) => {
      const pixel = 1 / view.scale;
      const { target } = engine;
      if (view.input.suspended) return;
      Object.assign(context, { font: `600 ${15 * pixel}px system-ui, sans-serif`, textAlign: 'center' });
      Object.assign(context, {
        fillStyle: '#fff',
        strokeStyle: '#000b',
        lineWidth: 4 * pixel,
        lineJoin: 'round',
      });
      const write = (text: string, y: number): void => {
        context.strokeText(text, width / 2, y);
        context.fillText(text, width / 2, y);
      };
      context.fillRect(width / 2 - pixel, height / 2 - pixel, 2 * pixel, 2 * pixel);
      if (target) write(`F  ${promptFor(target.thing)}`, height / 2 + 48 * pixel);
      if (engine.time < message.until) write(message.text, height - 28 * pixel);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
