// What lies over the view during play: the goal and its marker, prompts, remarks, and what the player carries.
import type { Engine, View } from 'tilecast';
import type { Game } from '../rules/game';
import { CONTROLS, type Device, listControls, watchDevice } from './controls';
import markup from './hud.html?raw';
import { placeMarker } from './marker';

/** The texture of each item that is shown. */
const CARRIED = { key: 'key', crowbar: 'crowbar', ledger: 'evidence' };

export interface Hud {
  say(text: string): void;
  showSaved(): void;
}

/** Writes only what has changed, as it is called every frame. */
function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function flash(element: Element, seconds: number): void {
  for (const animation of element.getAnimations()) animation.cancel();
  element.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.9, 1] }, seconds * 1000);
}

function iconOf(engine: Engine, item: string, texture: string): HTMLElement {
  const { data, width, height } = engine.textures.get(texture)!;
  const icon = Object.assign(document.createElement('canvas'), {
    width,
    height,
    role: 'img',
    ariaLabel: item,
  });
  icon.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  const slot = document.createElement('li');
  slot.append(icon);
  return slot;
}

export function createHud(stage: HTMLElement, view: View, game: Game): Hud {
  stage.insertAdjacentHTML('beforeend', markup);
  const part = (selector: string) => stage.querySelector<HTMLElement>(selector)!;
  const [hud, goal, cover, prompt] = ['.hud', '.goal', '.cover', '.prompt span'].map(part);
  const [speech, marker] = ['.speech', '.marker'].map(part);
  const meter = stage.querySelector('meter')!;
  const { engine } = view;
  const slots = Object.entries(CARRIED).map(([item, texture]) => ({
    item,
    slot: part('.items').appendChild(iconOf(engine, item, texture)),
  }));

  watchDevice(stage, (device: Device) => {
    if (stage.dataset.device === device) return;
    stage.dataset.device = device;
    write(part('.prompt kbd'), CONTROLS[device].Use);
    for (const list of stage.querySelectorAll('.controls')) listControls(list, device);
  });

  view.on('overlay', () => {
    if (stage.dataset.state !== 'playing') return;
    const { suspicion, isLit } = game;
    placeMarker(marker, engine, game.goal.way);
    write(goal, game.goal.text);
    write(prompt, game.prompt ?? '');
    write(cover, suspicion > 0 ? 'Noticed!' : isLit ? 'In the light' : 'In shadow');
    hud.classList.toggle('lit', isLit);
    // The controls stay on show until the player has met the first goal with them.
    hud.classList.toggle('practised', engine.player.items.size > 0);
    if (meter.value !== suspicion) hud.style.setProperty('--suspicion', `${(meter.value = suspicion)}`);
    for (const { item, slot } of slots) slot.hidden = !engine.player.items.has(item);
  });

  return {
    say(text) {
      write(speech, text);
      flash(speech, 2.5 + text.length / 18);
    },
    showSaved: () => flash(part('.saved'), 2),
  };
}
