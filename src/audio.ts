export type * from './audio/api';
export { attachAudio } from './audio/attach';
export { createAudio } from './audio/soundscape';
