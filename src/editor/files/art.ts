import type { TextureSpec } from 'tilecast';
import catalogue from '../../../examples/art/textures.json';
import type { Textures } from '../model/textures';

const FOLDER = '../../../examples/art/';
const images = import.meta.glob<string>('../../../examples/art/*.png', {
  query: '?inline',
  import: 'default',
  eager: true,
});

/** The stock textures, each with its image inside it. */
export const ART: Textures = Object.fromEntries(
  Object.entries(catalogue as object as Record<string, TextureSpec>).map(([name, spec]) => {
    const src = images[FOLDER + spec.src];
    return [name, Object.keys(spec).length === 1 ? src : { ...spec, src }];
  }),
);
