import { trackSeen } from '../../game/seen';
import type { View } from '../api';
import { showMinimap } from './map';

/** Shows a minimap of only what the player has seen, until the returned function is called. */
export function showAutomap(view: View): () => void {
  const seen = trackSeen(view.engine);
  const hide = showMinimap(view, { seen });
  return () => {
    seen.stop();
    hide();
  };
}
