export { castReflection } from '../cast/mirror';
export { addMirrorRun, mixReflection } from '../draw/mirror-runs';
