import { mount } from 'tilecast';
import { attachTerminals } from 'tilecast/terminal';

const view = await mount(document.querySelector('canvas'), { level: 'rooms/level.json' });
const { engine } = view;
engine.player.set({ x: 2, y: 2, angle: 245 });

// Anything with a `terminal` field answers to `use`: a decal, a wall, a block or a sprite.
engine.decals.add({
  ...{ x: 1, y: 0, side: 'south', width: 0.7, height: 0.7, z: 0.2 },
  texture: 'terminal',
  terminal: { greeting: 'READY. Try "help".' },
});

attachTerminals(view, {
  // The part of the texture that is the screen.
  screen: { rect: [8, 7, 48, 32], columns: 24 },
  commands: {
    echo: (words) => words.join(' '),
    light: {
      help: 'colours the room',
      // Buttons, for players with no keyboard.
      suggest: ['#f44', '#4f8', '#fda'],
      run([color]) {
        // A bad colour throws, and the terminal prints the error.
        engine.lights.get('study').set({ color });
        return 'Done.';
      },
    },
  },
});
