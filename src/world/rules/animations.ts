// A sprite's animation starts when it takes its texture, and a save keeps that moment.
import { between } from '../../level/declare';
import type { Rule } from './rule';

export const animations: Rule = {
  thingPart: {
    schema: between(0, Number.MAX_VALUE),
    save: (thing) => (thing.kind === 'sprite' && thing.since) || undefined,
    restore(thing, since = 0): void {
      if (thing.kind !== 'sprite' || thing.since === since) return;
      thing.since = since as number;
      thing.restyle();
    },
  },
};
