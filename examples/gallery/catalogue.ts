/** The examples, by the name of their file in `code/`. */
export const EXAMPLES: Record<string, { title: string; idea: string; hint?: string }> = {
  textured: { title: 'A textured, lit level', idea: 'A level file at 640×360, and what a frame costs.' },
  street: { title: 'The street', idea: 'A busy level at night, with a minimap.' },
  walls: { title: 'Thin walls and glass', idea: 'Fences, windows and diagonals, any number deep.' },
  sprites: { title: 'Sprites and labels', idea: 'Facings, animation, and text that follows a thing.' },
  lights: { title: 'Lights', idea: 'Colour that flickers, blinks, moves and casts shadows.' },
  heights: {
    title: 'Heights',
    idea: 'Steps, a pool, a canopy and towers.',
    hint: 'Space jumps and C crouches.',
  },
  storeys: {
    title: 'Storeys',
    idea: 'Stairs, a bridge to walk on and under, and a lift.',
    hint: 'Walk up the stairs. F works the lift.',
  },
  town: { title: 'A small town', idea: 'Houses with an upstairs, a bridge, a balcony and pitched roofs.' },
  torch: {
    title: 'A torch in the dark',
    idea: 'A beam that the player carries, with shadows.',
    hint: 'T switches it off and on.',
  },
  doors: {
    title: 'Doors and switches',
    idea: 'Keys, switches and secret walls, with no code.',
    hint: 'F uses.',
  },
  exhibition: {
    title: 'A picture gallery',
    idea: 'Pictures with captions and links, over a polished floor.',
    hint: 'Walk up to a picture. F follows its link.',
  },
  terminal: {
    title: 'A terminal',
    idea: 'A computer on the wall, with commands of your own.',
    hint: 'F uses it.',
  },
  live: { title: 'Live textures', idea: 'A canvas and a second camera, shown on walls.' },
  depth: { title: 'Depth', idea: 'Every pixel’s distance, for effects of your own.' },
  picking: {
    title: 'Picking and editing',
    idea: 'Find what is under the pointer, and change it.',
    hint: 'Click the floor to build, and a crate to remove it.',
  },
  shooter: {
    title: 'A shooter',
    idea: 'Enemies, rockets, barrels and two levels.',
    hint: 'A click or Space fires, R swaps weapons and F opens doors.',
  },
  paths: {
    title: 'Paths and actors',
    idea: 'Sprites that find their way and open doors.',
    hint: 'Click the floor to send the cat.',
  },
  crawler: {
    title: 'A grid-step crawler',
    idea: 'One cell and one quarter turn at a time.',
    hint: 'Here the mouse does not turn. F opens a door.',
  },
  saves: { title: 'Saves', idea: 'The whole world as plain JSON, and back.', hint: 'K saves and L loads.' },
  grid: { title: 'Importing a grid', idea: 'The array from any raycasting tutorial, as it is.' },
  worker: {
    title: 'In a worker',
    idea: 'The same engine, off the main thread.',
  },
  headless: {
    title: 'A headless loop',
    idea: 'A bot plays with no view, as in a test or on a server.',
    hint: 'This one takes no input. It shows six moments of the run.',
  },
};
