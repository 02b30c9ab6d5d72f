// dist/level.schema.json, for editors' completion and checks. It knows a level's shape, but not whether its
// names refer to anything.
import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { levelSchema, rowSchema } from '../src/level/schema.ts';
import { fromRoot } from './shared.ts';

const row = { type: ['string', 'array'], items: { type: ['string', 'number'] } } as never;
const schema = toJsonSchema(levelSchema, {
  typeMode: 'output',
  ignoreActions: ['to_lower_case'],
  overrideSchema: ({ valibotSchema }) => (valibotSchema === rowSchema ? row : undefined),
});
writeFileSync(fromRoot('dist/level.schema.json'), JSON.stringify({ title: 'Tilecast level', ...schema }));
