// What lies over the view: the goal, prompts, the detective's remarks, and the ending.
import type { View } from 'tilecast';
import type { Game, Outcome } from '../rules/game';
import markup from './hud.html?raw';
import { drawMarker } from './marker';

const DEVICES = {
  keyboard: { use: 'F', help: 'WASD walk · mouse or arrows look · F use · C crouch · Shift run · Esc pause' },
  gamepad: { use: 'A', help: 'Left stick walks · right stick looks · A use · B crouch · Start pause' },
  touch: { use: 'Use', help: 'Left thumb walks · right thumb looks' },
};

const CARRIED = { key: 'key', crowbar: 'crowbar', ledger: 'evidence' };

const ENDINGS: Record<Outcome, [title: string, text: string, button: string]> = {
  caught: ['Caught', 'A guard saw me in the light. The shadows are the only friend I have.', 'Try again'],
  escaped: [
    'Case closed',
    'By morning the ledger is on every front page in town. I sleep till noon.',
    'Play again',
  ],
};

type Device = keyof typeof DEVICES;

export interface Hud {
  /** The one that the player used last. */
  readonly device: Device;
  say(text: string): void;
  showSaved(): void;
  showEnding(outcome: Outcome): void;
}

/** Writes only what has changed, as it is called every frame. */
function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function flash(element: Element, seconds: number): void {
  for (const animation of element.getAnimations()) animation.cancel();
  element.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.9, 1] }, seconds * 1000);
}

export function createHud(stage: HTMLElement, view: View, game: Game): Hud {
  stage.insertAdjacentHTML('beforeend', markup);
  const part = (selector: string) => stage.querySelector<HTMLElement>(selector)!;
  const [hud, goal, cover, prompt, speech] = ['.hud', '.goal', '.cover', '.prompt span', '.speech'].map(part);
  const meter = stage.querySelector('meter')!;
  const { engine } = view;

  const icons = Object.entries(CARRIED).map(([item, texture]) => {
    const { data, width, height } = engine.textures.get(texture)!;
    const icon = Object.assign(document.createElement('canvas'), {
      width,
      height,
      role: 'img',
      ariaLabel: item,
    });
    icon.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
    const slot = part('.items').appendChild(document.createElement('li'));
    slot.append(icon);
    return { item, slot };
  });

  function adopt(device: Device): void {
    hud.dataset.device = device;
    write(part('.prompt kbd'), DEVICES[device].use);
    write(part('.controls'), DEVICES[device].help);
  }

  adopt(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  stage.addEventListener('keydown', () => adopt('keyboard'));
  stage.addEventListener('pointerdown', ({ pointerType }) =>
    adopt(pointerType === 'touch' ? 'touch' : 'keyboard'),
  );
  addEventListener('gamepadconnected', () => adopt('gamepad'));

  view.on('overlay', (context) => {
    if (stage.dataset.state !== 'playing') return;
    const { suspicion, isLit } = game;
    if (!view.input.suspended) drawMarker(context, engine, game.goal.place);
    write(goal, game.goal.text);
    write(prompt, view.input.suspended ? '' : (game.prompt ?? ''));
    write(cover, suspicion > 0 ? 'Noticed!' : isLit ? 'In the light' : 'In shadow');
    hud.classList.toggle('lit', isLit);
    if (meter.value !== suspicion) hud.style.setProperty('--suspicion', `${(meter.value = suspicion)}`);
    for (const { item, slot } of icons) slot.hidden = !engine.player.items.has(item);
  });

  return {
    get device() {
      return hud.dataset.device as Device;
    },
    say(text) {
      write(speech, text);
      flash(speech, 2.5 + text.length / 18);
    },
    showSaved: () => flash(part('.saved'), 2),
    showEnding(outcome) {
      ENDINGS[outcome].forEach((text, index) => write(part('.ending').children[index], text));
    },
  };
}
