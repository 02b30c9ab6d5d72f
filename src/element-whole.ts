// <tile-cast> as one file. All its features have been downloaded already, so none waits to be asked for.
import { FEATURES } from './engine/features';
import { USUAL_FEATURES } from './web/element/attributes';

export * from './element';

USUAL_FEATURES.push(...FEATURES);
