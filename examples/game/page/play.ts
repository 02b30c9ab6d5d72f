// Joins the rules to a page: the title, playing, pausing, saving and the endings.
import { adaptResolution, mount, type View } from 'tilecast';
import { attachAudio } from 'tilecast/audio';
import { attachTerminals } from 'tilecast/terminal';
import { aimBeam } from '../effects/beams';
import { createRain } from '../effects/rain';
import { computerCommands } from '../rules/computer';
import { Game, type Outcome } from '../rules/game';
import { BINDINGS } from './controls';
import { createHud } from './hud';
import { addScreens, showFailure } from './screens';
import { readSave, writeSave } from './storage';
import { startTour } from './tour';

type State = 'title' | 'playing' | 'paused' | Outcome;

/** A player who is still pressing `use` must not skip an ending. */
const ENDING_SECONDS = 1;
/** For a page that is closed with no warning, as on a phone that runs out of memory. */
const AUTOSAVE_SECONDS = 10;
const JOLT_DEGREES = 2;

const MISFIT = 'The saved game does not fit this version of the level, so the case starts over.';

/**
 * Runs the game in `stage`, which holds a canvas and a `.title`. The title has a button with
 * `data-action="play"` and one with `data-action="restart"`.
 */
export async function play(stage: HTMLElement, level: string): Promise<{ view: View; game: Game }> {
  // A phone has more pixels than the art can use, and a battery.
  const maxPixels = matchMedia('(pointer: coarse)').matches ? 960 * 540 : 1600 * 1000;
  try {
    const view = await mount(stage.querySelector('canvas')!, {
      level,
      features: ['saves', 'actors'],
      bindings: BINDINGS,
      maxPixels,
    });
    adaptResolution(view, { minPixels: 480 * 270, maxPixels });
    addScreens(stage, level);
    return { view, game: run(stage, view) };
  } catch (error) {
    showFailure(stage, error as Error);
    throw error;
  }
}

function addEffects(view: View, game: Game): void {
  const { engine } = view;
  const rain = createRain(engine);
  view.on('beforeFrame', (seconds) => {
    if (view.paused) return;
    rain({ ...engine.camera, ...view.renderOptions.camera }, seconds);
    for (const guard of game.guards) aimBeam(engine, guard);
  });
}

function run(stage: HTMLElement, view: View): Game {
  const { engine, canvas } = view;
  const game = new Game(engine, {
    say: (text) => state === 'playing' && hud.say(text),
    progress: () => save() && hud.showSaved(),
    crash() {
      audio.play('crash');
      engine.player.shake(JOLT_DEGREES);
    },
    end(outcome) {
      terminals.close();
      writeSave(outcome === 'caught' ? game.save() : undefined);
      enter(outcome);
    },
  });
  const hud = createHud(stage, view, game);
  const audio = attachAudio(view);
  const terminals = attachTerminals(view, {
    commands: computerCommands(engine),
    screen: { rect: [8, 7, 48, 32], columns: 36 },
  });
  addEffects(view, game);
  let state: State;
  let secondsInState = 0;
  let secondsUnsaved = 0;
  let stopTour: (() => void) | undefined;

  function enter(next: State): void {
    stage.dataset.state = state = next;
    secondsInState = 0;
    view.input.suspended = next !== 'playing';
    view.paused = next !== 'playing' && next !== 'title';
    audio.volume = next === 'title' ? 0 : 1;
    stopTour?.();
    stopTour = next === 'title' ? startTour(view) : undefined;
    if (next === 'playing') canvas.focus({ preventScroll: true });
  }

  /** Only a game in play is saved, so that an idle tab never writes over another's progress. */
  function save(): boolean {
    secondsUnsaved = 0;
    return state === 'playing' && writeSave(game.save());
  }

  function load(): void {
    const saved = readSave();
    if (!saved) return game.begin();
    try {
      game.restore(saved);
    } catch {
      game.begin();
      hud.say(MISFIT);
    }
  }

  function start(): void {
    const from = state;
    enter('playing');
    if (from === 'caught') game.retry();
    else if (from !== 'paused') load();
  }

  function pause(): void {
    if (state !== 'playing' || terminals.active) return;
    save();
    enter('paused');
  }

  function showTitle(): void {
    game.reset();
    stage.classList.toggle('begun', !!readSave());
    enter('title');
  }

  /** By the `data-action` of each button. */
  const buttons: Record<string, (button: HTMLElement) => void> = {
    play: start,
    pause() {
      terminals.close();
      pause();
    },
    use: () => engine.use(),
    mute: (button) => (button.ariaPressed = `${(audio.muted = !audio.muted)}`),
    leave() {
      showTitle();
      // The keys scroll the page again.
      canvas.blur();
    },
    restart: () => stage.querySelector('dialog')!.showModal(),
    erase() {
      stage.querySelector('dialog')!.close();
      writeSave(undefined);
      enter('playing');
      game.begin();
    },
  };

  // The view keeps the focus, so that a press on the HUD does not pause, and the keys still work on a menu.
  for (const layer of stage.querySelectorAll('.hud, .screen')) {
    layer.addEventListener('mousedown', (event) => event.preventDefault());
  }
  stage.addEventListener('click', (event) => {
    const from = state;
    const button = (event.target as HTMLElement).closest<HTMLElement>('[data-action]');
    if (button) buttons[button.dataset.action!](button);
    else if (event.target === canvas && state === 'title') start();
    const hasStarted = from !== 'playing' && state === 'playing';
    if (hasStarted && (event as PointerEvent).pointerType === 'mouse')
      canvas.requestPointerLock()?.catch(() => {});
  });

  view.input.whilePaused = ['pause', 'use'];
  view.on('action', (action, down) => {
    if (!down || (game.outcome && secondsInState < ENDING_SECONDS)) return;
    if (state !== 'playing') {
      if (view.input.whilePaused.includes(action)) start();
    } else if (action === 'pause') {
      pause();
    } else if (action === 'torch' && !terminals.active) {
      game.isTorchOn = !game.isTorchOn;
      audio.play('switch', { volume: 0.4, rate: 1.6 });
    }
  });
  view.on('beforeFrame', (seconds) => {
    secondsInState += seconds;
    if ((secondsUnsaved += seconds) > AUTOSAVE_SECONDS) save();
  });

  document.addEventListener('pointerlockchange', () => {
    const isLocked = document.pointerLockElement === canvas;
    // The click that takes the pointer back must not use what is ahead.
    view.input.bindings.use = isLocked ? [...BINDINGS.use, 'Mouse0'] : BINDINGS.use;
    // Under pointer lock, Esc goes to the browser alone.
    if (!isLocked) pause();
  });
  canvas.addEventListener('blur', pause);
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
  // A pad announces itself with its first press.
  addEventListener('gamepadconnected', () => canvas.focus({ preventScroll: true }));

  showTitle();
  return game;
}
