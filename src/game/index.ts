export { renderWithHand } from './hand';
export { createJourney, type Journey, type JourneyOptions, type JourneySave } from './journey';
export { leaveMark, type MarkOptions } from './marks';
export { type Seen, trackSeen } from './seen';
