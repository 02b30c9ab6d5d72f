import { HEIGHT, LIFT, RAMP, ROOF, STAIRS } from './build';
import { EXIT, LINK, TELEPORT } from './link';
import { BRUSH, ERASER, EYEDROPPER, FILL, LINE, RECTANGLE, ROOM } from './paint';
import { DECAL, DOOR, LIGHT, SPRITE, SWITCH, TERMINAL, THIN_WALL, TRIGGER } from './place';
import { CAMERA, SELECT, START } from './select';
import type { Tool } from './tool';

export const TOOL_GROUPS: Record<string, Tool[]> = {
  Look: [SELECT, CAMERA],
  Draw: [BRUSH, LINE, RECTANGLE, ROOM, FILL, THIN_WALL, ERASER, EYEDROPPER],
  Build: [DOOR, HEIGHT, STAIRS, RAMP, LIFT, ROOF],
  Place: [SPRITE, LIGHT, SWITCH, DECAL, TERMINAL, TRIGGER, START, LINK, TELEPORT, EXIT],
};

export const TOOLS = Object.values(TOOL_GROUPS).flat();
