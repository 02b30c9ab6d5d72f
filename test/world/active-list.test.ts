import { expect, test } from 'vitest';
import { ActiveList } from '../../src/world/rules/active-list';
import { many, pick } from './plans';
import { seeded } from './support';

test('whoever comes and goes, each member steps once, with its record, in the order of owners', () => {
  const random = seeded(1);
  const items = many(40, (owner) => ({ owner }));
  const members = new Set<{ owner: number }>();
  const stepped: number[] = [];
  const list = new ActiveList<{ owner: number }>((item, record) => {
    stepped.push(record);
    return random() < 0.9 || !members.delete(item);
  });
  for (let round = 0; round < 300; round++) {
    for (const item of many(round % 12, () => pick(random, items))) {
      const verb = random() < 0.7 ? 'add' : 'delete';
      list[verb](item, item.owner);
      members[verb](item);
    }
    const expected = items.filter((item) => members.has(item));
    expect(items.filter((item) => list.has(item))).toEqual(expected);
    list.step();
    expect(stepped.splice(0)).toEqual(expected.map(({ owner }) => owner));
  }
});
