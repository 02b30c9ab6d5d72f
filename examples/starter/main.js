import { mount } from 'tilecast';
import { attachAudio } from 'tilecast/audio';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');

// This loads the level, and runs the input, the rules and the drawing.
// The two features let your code save the game and make sprites walk.
const view = await mount(canvas, { level: 'level.json', features: ['saves', 'actors'] });
const { engine } = view;
attachAudio(view);
canvas.focus();

// The key and the doors work by themselves. Events tell your code what happens.
output.value = 'Find the key, and get out to the garden.';
engine.on('pickup', ({ item }) => (output.value = `You have the ${item}.`));
engine.on('refused', ({ key }) => (output.value = `It is locked. You need the ${key}.`));
engine.on('enter', ({ id }) => {
  if (id === 'exit') output.value = `You got out in ${Math.round(engine.time)} seconds!`;
});
