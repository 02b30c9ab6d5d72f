// What the page and the server of `tilecast edit` say to one another.

/** The answer to `GET file`. */
export interface LevelFile {
  /** The name of the file that saving writes. */
  name: string;
  /** Tells this level from others, for drafts. */
  place: string;
  /** The level's JSON; absent for a new one, and for one with a `fault`. */
  text?: string;
  /** Why the file cannot be edited as it is now. */
  fault?: string;
  /** Changes whenever the file does. `PUT file` needs it in `If-Match`, and answers with the next. */
  version: string;
  /** What the user should know about how it was opened. */
  notes: string[];
}

/**
 * The query of each request. Another level may be served at the same address later, so a page says which it
 * means, and no save is taken without that.
 */
export interface LevelQuery {
  /** The `place` of the level that the server was started on. */
  from?: string;
  /** A level in the same folder, by its name. Default: that level itself. */
  file?: string;
  /** The path of an image, a sound or a linked level, from that folder. */
  src?: string;
}

/** The answer to `PUT file`. */
export interface Written {
  version: string;
  /** The files that now hold the images and sounds which came inside the level, by the names of their entries. */
  textures: Record<string, string>;
  sounds: Record<string, string>;
}

/** The version of a file that does not exist. */
export const NO_FILE = '"none"';

/** In `If-Match`, writes over whatever is there. */
export const ANY_VERSION = '*';

/** The status of a save that was refused because the file is no longer at that version. */
export const CHANGED_ON_DISK = 412;

export const imagePath = (src: string): string => `image?src=${encodeURIComponent(src)}`;

/** The message of `GET changes`: what may be different on disk now. */
export type Changed = 'level' | 'image';
export const levelPath = (src: string): string => `level?src=${encodeURIComponent(src)}`;
export const soundPath = (src: string): string => `sound?src=${encodeURIComponent(src)}`;

/** A member of the answer to `GET levels`: a level in the same folder. */
export interface Neighbour {
  name: string;
  /** The names of its starts. */
  starts: string[];
}
