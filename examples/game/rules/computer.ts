// The terminal in the warehouse office.
import type { Engine } from 'tilecast';
import type { Commands } from 'tilecast/terminal';

const PASSWORD = 'biscuit';

const FILES = new Map([
  ['memo.txt', 'I have changed my password again.\nIf I forget it, I shall ask the cat.'],
  ['cargo.txt', '50 crates, tinned peaches.\n50 crates, not tinned peaches.'],
]);

export function computerCommands(engine: Engine): Commands {
  const { items } = engine.player;

  function requireLogin(): void {
    if (!items.has('login')) throw new Error('log in first.');
  }

  return {
    ls: { help: 'lists the files', run: () => [...FILES.keys()].join('  ') },
    cat: {
      help: 'shows a file',
      suggest: [...FILES.keys()],
      run: ([name = '']) => FILES.get(name.toLowerCase()) ?? 'Name one of the files that "ls" lists.',
    },
    login: {
      help: 'takes a password',
      suggest: () => (items.has('password') ? [PASSWORD] : ['password', 'meridian']),
      run([word = '']) {
        if (word.toLowerCase() !== PASSWORD) return 'Wrong password. Hint: see memo.txt.';
        items.add('login');
        return 'Good evening, boss.';
      },
    },
    open: {
      help: 'works the vault door',
      suggest: ['vault'],
      run([word = '']) {
        requireLogin();
        if (word.toLowerCase() !== 'vault') return 'I can open only the vault. Say "open vault".';
        engine.door('vault')!.open({ force: true });
        return 'The vault is open.';
      },
    },
    lights: {
      help: 'works the lamps in the hall',
      suggest: ['off'],
      run([word = '']) {
        requireLogin();
        const state = word.toLowerCase();
        if (state !== 'on' && state !== 'off') return 'Say "lights on" or "lights off".';
        engine.run({ do: state, target: 'hall-lamps' });
        return `The hall lamps are ${state}.`;
      },
    },
  };
}
