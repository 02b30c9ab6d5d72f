// The script of an exported page, and of the page of `tilecast play`.
import { FEATURES, type Level, loadLevel, mount, type View } from 'tilecast';
import { makePlayable } from './game';
import { packedName, packOptions } from './pack';

const canvas = document.querySelector('canvas')!;
const complaint = document.querySelector('pre')!;
const embedded: [path: string, level: Level][] | null = JSON.parse(
  document.querySelector('#level')!.textContent,
);
let view: View | undefined;
let playing = Promise.resolve();

async function fromServer(): Promise<Level> {
  const response = await fetch('level.json');
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function play(): Promise<void> {
  const level = embedded
    ? await loadLevel(
        packedName(embedded[0][0]),
        packOptions((path) => new Map(embedded).get(path)),
      )
    : await loadLevel(await fromServer());
  document.title = level.name ?? 'Tilecast';
  if (view) return reload(view, level);
  view = await mount(canvas, { level, features: FEATURES });
  makePlayable(view);
  canvas.focus();
}

/** The player stays put, unless the start itself has moved or there is no longer room for them. */
function reload({ engine }: View, level: Level): void {
  const { x, y, angle, pitch } = engine.camera;
  const { storey } = engine.player;
  const isSameStart = JSON.stringify(engine.level?.player) === JSON.stringify(level.player);
  engine.load(level);
  const tile = engine.cells.tile(x, y, storey);
  if (!isSameStart || !tile || tile.wall !== undefined) return;
  engine.player.set({ x, y, storey });
  Object.assign(engine.camera, { angle, pitch });
}

function start(): void {
  const report = (error?: Error | void): void => {
    complaint.hidden = !error;
    complaint.textContent = error?.message ?? '';
  };
  playing = playing.then(play).then(report, report);
}

if (embedded) start();
else new EventSource('changes').addEventListener('message', start);
