// What the tests' code finds in its page.
import * as tilecast from 'tilecast';
import 'tilecast/element';
import * as terminal from 'tilecast/terminal';

Object.assign(window, tilecast, terminal, {
  canvas: document.querySelector('canvas'),
  async frames(count = 2) {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  },
  once: (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true })),
});
