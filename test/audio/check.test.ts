import { checkLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { level } from './support.ts';

test('check warns of a misspelt sound wherever it is named, and of a loop with no place', async () => {
  const { errors, warnings } = await checkLevel(
    level({
      sound: { ambience: ['chord', 'rain'], music: '' },
      legend: { '.': { floor: '#444', sound: { loop: 'beep' } } },
      sprites: [{ x: 2.5, y: 2.5, texture: '#f00', sound: { loop: 'cord' } }],
    }),
  );
  expect(errors).toEqual([]);
  expect(Object.fromEntries(warnings.map(({ path, message }) => [path.join(' '), message]))).toEqual({
    'sound ambience 1': 'no sound is named "rain". Add it to "sounds".',
    'legend . sound loop': expect.stringContaining('use "ambience" or "music"'),
    'sprites 0 sound loop': 'no sound is named "cord". Did you mean "chord"?',
  });
});
