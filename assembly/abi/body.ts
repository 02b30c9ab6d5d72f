// Bodies: what moves, collides and falls.

/** Units a second, each second. */
export const GRAVITY = 12;

/** An upright cylinder to be moved, and where it ended up. */
export const enum BodyField {
  /** f64: `Z` is its feet, and `Rise` its upward speed. All four are results too. */
  X = 0,
  Y = 8,
  Z = 16,
  Rise = 24,
  Radius = 32,
  Height = 40,
  StepHeight = 48,
  Dx = 56,
  Dy = 64,
  /** f64: how long it then falls for. */
  Seconds = 72,
  /** The sprite that is this body, or 0. */
  Self = 80,
  /** `Ignore` bits. */
  Ignores = 84,
  /** f64 results: the highest floor under it and the lowest ceiling over it. */
  Floor = 88,
  Ceiling = 96,
  /** f64 result: the height that it gained by steps, as opposed to slopes. */
  Stepped = 104,
  /** i32 result: the open space of its cell that it is in, counted from the ground up. */
  Space = 112,
  /** Nine i32 results: for each of the 3×3 cells, the space that a step from the middle one leads to, or -1. */
  Exits = 116,
  Bytes = 152,
}

/** What a body passes through while a path is planned for it. */
export const enum Ignore {
  Actors = 1,
  Props = 2,
  UnlockedDoors = 4,
  LockedDoors = 8,
  /** It drops at once, since a slow walker could not cross a dip in the air. */
  Air = 16,
}

/** How a body gets to a point close by, from best to worst. */
export const enum Approach {
  Straight,
  Sliding,
  /** Only as near as its size allows, with no wall between. */
  Near,
  Never,
}

/** What a sprite has besides, once it moves as a body. */
export const enum ActorField {
  /** f64: the point that it is walking to. */
  GoalX = 0,
  GoalY = 8,
  Speed = 16,
  Height = 24,
  StepHeight = 32,
  Rise = 40,
  /** f64: the way still to go in this step, after a goal has been reached. */
  Left = 48,
  /** f64: the nearest that it has come to the goal, or -1 when it has none. */
  Nearest = 56,
  /** f64: a result of `shove`. */
  Floor = 64,
  /** i32: the steps in which it has been held up since it last came nearer. */
  Stalls = 72,
  Sprite = 76,
  /** The owner of the door that it is `Progress.AtDoor`. */
  Door = 80,
  Bytes = 88,
}

/** What a step came to for an actor. */
export const enum Progress {
  Moving,
  Resting,
  Reached,
  AtDoor,
  /** It has come no nearer for another `STUCK_STALLS` steps. */
  Stuck,
}

export const STUCK_STALLS = 60;
