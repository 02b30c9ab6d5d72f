import type { Device } from './controls';
import { listenToGamepads } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { listenToMouse } from './mouse';

/** Only a device with a touch screen downloads the touch controls. */
export async function loadDevices(): Promise<Device[]> {
  const devices: Device[] = [listenToKeyboard, listenToMouse, listenToGamepads];
  if (navigator.maxTouchPoints > 0) devices.push((await import('./touch')).listenToTouch);
  return devices;
}
