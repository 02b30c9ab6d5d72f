// The keys and buttons, and how they are explained on each device.
import type { Bindings } from 'tilecast';

export const BINDINGS = {
  use: ['KeyF', 'KeyE', 'Space', 'Enter', 'Pad0', 'Touch:Use'],
  torch: ['KeyT', 'KeyQ', 'Mouse2', 'Pad2', 'Touch:Torch'],
  turnRight: ['ArrowRight', 'Pad15'],
  turnLeft: ['ArrowLeft', 'Pad14'],
  jump: [],
  pause: ['Escape', 'KeyP', 'Pad9'],
} satisfies Bindings;

/** What the player presses for each thing that they can do. */
// prettier-ignore
export const CONTROLS = {
  keyboard: { Walk: 'W A S D', Look: 'Mouse or arrows', Use: 'F', Torch: 'T', Crouch: 'C', Run: 'Shift', Pause: 'Esc' },
  gamepad: { Walk: 'Left stick', Look: 'Right stick', Use: 'A', Torch: 'X', Crouch: 'B', Run: 'Press left stick', Pause: 'Start' },
  touch: { Walk: 'Left thumb', Look: 'Right thumb', Use: 'Tap the gold button', Torch: 'Tap Torch' },
};

export type Device = keyof typeof CONTROLS;

/** Tells `adopt` of the likely device at once, and then of each one that the player picks up. */
export function watchDevice(stage: HTMLElement, adopt: (device: Device) => void): void {
  adopt(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  stage.addEventListener('keydown', () => adopt('keyboard'));
  stage.addEventListener('pointerdown', ({ pointerType }) =>
    adopt(pointerType === 'touch' ? 'touch' : 'keyboard'),
  );
  addEventListener('gamepadconnected', () => adopt('gamepad'));
}

/** Fills a `<dl>`. */
export function listControls(list: Element, device: Device): void {
  list.replaceChildren();
  for (const [deed, input] of Object.entries(CONTROLS[device])) {
    const row = list.appendChild(document.createElement('div'));
    row.appendChild(document.createElement('dt')).textContent = deed;
    row.appendChild(document.createElement('dd')).textContent = input;
  }
}
