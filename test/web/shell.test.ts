import { createEngine } from 'tilecast';
import { createTerminals } from 'tilecast/terminal';
import { expect, test } from 'vitest';

async function sitDown(commands = {}) {
  const engine = await createEngine({ width: 8, height: 8 });
  const legend = { '.': {}, T: { wall: '#fff', terminal: { prompt: '$ ' } } };
  engine.load({ version: 1, legend, map: ['.T'], player: { x: 0.5, y: 0.5 } });
  const terminals = createTerminals(engine, { commands });
  engine.use();
  const terminal = terminals.active;
  const answer = async (line) => (await terminal.run(line), terminal.lines.at(-1));
  return { engine, terminals, terminal, answer };
}

test('a command is found in any letter case, and quotes keep words together', async () => {
  const { answer } = await sitDown({ echo: (args) => JSON.stringify(args) });
  expect(await answer(' ECHO a  "b c" “d e”')).toBe('["a","b c","d e"]');
});

test('an unknown command gets the nearest known one, and never a hidden or inherited one', async () => {
  const { answer } = await sitDown({ unlock: () => 'ok', secret: { hidden: true, run: () => 'found' } });
  expect(await answer('unlok')).toBe('unlok: no such command. Did you mean "unlock"?');
  expect(await answer('secrez')).toBe('secrez: no such command. Try "help".');
  expect(await answer('constructor')).toMatch('no such command');
  expect(await answer('secret')).toBe('found');
});

test('lines run in order, and a command that throws prints why', async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 5, 'done'));
  const { terminal } = await sitDown({ slow, fail: () => Promise.reject(new Error('no power')) });
  await Promise.all([terminal.run('slow'), terminal.run('fail')]);
  expect(terminal.lines).toEqual(['$ slow', 'done', '$ fail', 'fail: no power']);
  expect(terminal.history).toEqual(['slow', 'fail']);
});

test('a terminal keeps its text between visits, but not into another level', async () => {
  const { engine, terminals, terminal } = await sitDown();
  await terminal.run('exit');
  expect(terminals.active).toBeUndefined();
  engine.use();
  expect(terminals.active.lines).toEqual(['$ exit']);
  engine.load(engine.level);
  expect(terminals.active).toBeUndefined();
  engine.use();
  expect(terminals.active.lines).toEqual([]);
});
