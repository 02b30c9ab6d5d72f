import { mount, showMinimap } from 'tilecast';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');

// The houses, the bridge, the roofs and the lift are all in the level file.
const view = await mount(canvas, { level: 'town/level.json' });
const { engine } = view;

// The map shows the storey that the player is on.
showMinimap(view);
engine.on('step', () => (output.value = `Storey ${engine.player.storey}`));
