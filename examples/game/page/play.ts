// Joins the rules to a page: the title, playing, pausing and the endings.
import { mount, type View } from 'tilecast';
import { attachTerminals } from 'tilecast/terminal';
import { computerCommands } from '../rules/computer';
import { Game, type GameSave, type Outcome } from '../rules/game';
import { OPENING } from '../rules/story';
import { createHud } from './hud';
import { showRain } from './rain';
import { readSave, writeSave } from './storage';
import { startTour } from './tour';

type State = 'title' | 'playing' | 'paused' | Outcome;

const BINDINGS = {
  use: ['KeyF', 'KeyE', 'Space', 'Enter', 'Pad0', 'Touch:Use'],
  turnRight: ['ArrowRight', 'Pad15'],
  turnLeft: ['ArrowLeft', 'Pad14'],
  jump: [],
  pause: ['Escape', 'KeyP', 'Pad9', 'Touch:Pause'],
};

/** A player who is still pressing `use` must not skip the ending. */
const ENDING_SECONDS = 1;

const JOLT = { translate: ['0 0', '-1% 1.5%', '1% -1%', '-0.5% 0.5%', '0 0'] };

/**
 * Runs the game in `stage`, which holds a canvas and a `.title`. The title has a button with
 * `data-action="play"` and one with `data-action="restart"`.
 */
export async function play(stage: HTMLElement, level: string): Promise<{ view: View; game: Game }> {
  const canvas = stage.querySelector('canvas')!;
  // A phone has more pixels than the art can use, and a battery.
  const maxPixels = matchMedia('(pointer: coarse)').matches ? 960 * 540 : 1600 * 1000;
  const view = await mount(canvas, { level, bindings: BINDINGS, mipmaps: true, maxPixels });
  const { engine } = view;
  view.input.whilePaused = ['pause', 'use'];
  const game = new Game(engine, {
    say: (text) => hud.say(text),
    checkpoint: keep,
    crash() {
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches) canvas.animate(JOLT, 300);
    },
    end(outcome) {
      hud.showEnding(outcome);
      if (outcome === 'escaped') forget();
      enter(outcome);
    },
  });
  showRain(view);
  const hud = createHud(stage, view, game);
  const terminals = attachTerminals(view, {
    commands: computerCommands(engine),
    screen: { rect: [8, 7, 48, 32], columns: 36 },
  });
  const beginning = game.save();
  const stopTour = startTour(view);
  let checkpoint = readSave();
  let state: State;
  let secondsInState = 0;

  function enter(next: State): void {
    stage.dataset.state = state = next;
    secondsInState = 0;
    stage.classList.toggle('begun', next === 'paused' || !!checkpoint);
    view.input.suspended = next !== 'playing';
    view.paused = next !== 'playing' && next !== 'title';
    if (next !== 'playing') document.exitPointerLock?.();
  }

  function keep(save: GameSave): void {
    checkpoint = save;
    if (writeSave(save)) hud.showSaved();
  }

  function forget(): void {
    checkpoint = undefined;
    writeSave(undefined);
  }

  function rewind(): void {
    try {
      game.restore(checkpoint ?? beginning);
      if (!checkpoint) hud.say(OPENING);
    } catch {
      checkpoint = undefined;
      game.restore(beginning);
      hud.say('The saved game does not fit this version of the level, so the case starts over.');
    }
  }

  function start(): void {
    if (state === 'playing') return;
    if (state !== 'paused') rewind();
    stopTour();
    enter('playing');
    canvas.focus({ preventScroll: true });
  }

  function pause(): void {
    if (state !== 'playing' || terminals.active) return;
    if (game.isSafe) keep(game.save());
    enter('paused');
    // While the view has focus, a swipe cannot scroll the page.
    if (hud.device === 'touch') canvas.blur();
  }

  stage.addEventListener('click', (event) => {
    const { action } = (event.target as HTMLElement).closest<HTMLElement>('[data-action]')?.dataset ?? {};
    if (state === 'playing' || !(action || (event.target === canvas && !game.outcome))) return;
    if (action === 'restart') {
      forget();
      enter('title');
    }
    start();
    if ((event as PointerEvent).pointerType === 'mouse') canvas.requestPointerLock()?.catch(() => {});
  });
  view.on('beforeFrame', (seconds) => (secondsInState += seconds));
  view.on('action', (action, down) => {
    if (!down || (action !== 'pause' && action !== 'use')) return;
    if (game.outcome && secondsInState < ENDING_SECONDS) return;
    if (state !== 'playing') start();
    else if (action === 'pause') pause();
  });
  document.addEventListener('pointerlockchange', () => {
    const isLocked = document.pointerLockElement === canvas;
    // The click that takes the pointer back must not use what is ahead.
    view.input.bindings.use = isLocked ? [...BINDINGS.use, 'Mouse0'] : BINDINGS.use;
    // Under pointer lock, Esc goes to the browser alone.
    if (!isLocked) pause();
  });
  canvas.addEventListener('blur', pause);
  // A pad announces itself with its first press.
  addEventListener('gamepadconnected', () => canvas.focus({ preventScroll: true }));

  enter('title');
  return { view, game };
}
