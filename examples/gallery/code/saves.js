import { mount } from 'tilecast';

const output = document.querySelector('output');
const view = await mount(document.querySelector('canvas'), {
  level: 'rooms/level.json',
  features: ['saves'],
  bindings: { save: ['KeyK', 'Touch:Save'], load: ['KeyL', 'Touch:Load'] },
});
const { engine } = view;
engine.player.set({ x: 2.2, y: 4.6, angle: 300 });

// A save holds only what differs from the level: the player, doors, lights, the clock.
function save() {
  const text = JSON.stringify(engine.save());
  localStorage.setItem('rooms', text);
  return `Saved, in ${text.length} characters.`;
}

function load() {
  const text = localStorage.getItem('rooms');
  if (!text) return 'Nothing is saved yet.';
  engine.restore(JSON.parse(text));
  return 'Loaded.';
}

view.on('action', (action, down) => {
  if (!down || (action !== 'save' && action !== 'load')) return;
  try {
    output.value = action === 'save' ? save() : load();
  } catch (error) {
    // A bad save, or one of another level, changes nothing.
    output.value = String(error);
  }
});
