// Compiled in a user's project, against the installed declarations.
import { createEngine, type Level, mount } from 'tilecast';
import 'tilecast/element';
import { attachAudio } from 'tilecast/audio';
import { attachTerminals } from 'tilecast/terminal';

const level: Level = { version: 1, legend: { '.': {} }, map: ['.'] };
const view = await mount(document.createElement('canvas'), { level });
attachAudio(view).play('shot', { at: view.engine.camera, volume: 0.5 }).stop();
attachTerminals(view, { commands: { hello: ([name]) => name.toUpperCase() } });
document.createElement('tile-cast').engine?.on('door', ({ state }) => state.length);

// @ts-expect-error There is no such back end.
await createEngine({ backend: 'gpu' });
