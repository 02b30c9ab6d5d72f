export { castReflection } from '../cast/mirror';
export { keepInFrontOfMirror } from '../cast/mirror-clip';
export { addMirrorRun, mixReflection, reflectPixel } from '../draw/mirror-runs';
