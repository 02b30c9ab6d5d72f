import { toJsonSchema } from '@valibot/to-json-schema';
import { levelSchema, rowSchema } from './schema';

/** The level file's JSON Schema. It knows a level's shape, but not whether its names refer to anything. */
export function levelJsonSchema(): object {
  const row = { type: ['string', 'array'], items: { type: ['string', 'number'] } } as never;
  const schema = toJsonSchema(levelSchema, {
    typeMode: 'output',
    ignoreActions: ['to_lower_case'],
    overrideSchema: ({ valibotSchema }) => (valibotSchema === rowSchema ? row : undefined),
  });
  return { title: 'Tilecast level', ...schema };
}
