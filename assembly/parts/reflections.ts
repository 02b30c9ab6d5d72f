export { castReflection } from '../cast/mirror';
export { keepInFrontOfMirror } from '../cast/mirror-clip';
export { addMirrorRun, mixReflection, reflectSlice } from '../draw/mirror-runs';
