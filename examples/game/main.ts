import { play } from './page/play';

export const { view, game } = await play(document.querySelector('.stage')!, 'level.json');
view.canvas.focus();
