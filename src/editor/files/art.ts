import type { SoundSpec, TextureSpec } from 'tilecast';
import soundCatalogue from '../../../examples/art/sounds.json';
import catalogue from '../../../examples/art/textures.json';
import { own } from '../model/records';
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

const recordings = import.meta.glob<string>('../../../examples/art/sounds/*.wav', {
  query: '?inline',
  import: 'default',
});

export const STOCK_SOUNDS = Object.keys(soundCatalogue);

/** With its recording inside it, which is fetched only now. */
export async function stockSound(name: string): Promise<SoundSpec | undefined> {
  const spec = own<SoundSpec>(soundCatalogue, name);
  return spec && { ...spec, src: await recordings[FOLDER + spec.src]() };
}
