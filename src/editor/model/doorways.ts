// The doors that belong to a room, and so move up and down with its floor.
import { type Level, mapSize, type Place, type Side } from 'tilecast';
import { forEachCellOf, tileAt } from './grid';
import { type Area, cellOf, contains, stepped, STEPS } from './shapes';
import { storeyOf } from './storeys';
import { filledTile } from './tiles';

/** The door cells beside `room` that are level with it. One with a lintel belongs indoors, and not to the street. */
export function doorwaysOf(level: Level, room: Area[]): Area[] {
  const size = mapSize(level.map);
  const isInRoom = new Uint8Array(size.width * size.height);
  for (const { x, y, width, height } of room)
    for (let row = y; row < y + height; row++)
      isInRoom.fill(1, row * size.width + x, row * size.width + x + width);

  const opensOnto = (cell: Place, side: Side): boolean => {
    const beside = stepped(cell, side);
    if (!contains(size, beside) || !isInRoom[beside.y * size.width + beside.x]) return false;
    const [doorway, floor] = [cell, beside].map((place) => filledTile(tileAt(level, place)!));
    const isFromStreet = doorway.ceiling !== undefined && floor.ceiling === undefined;
    return floor.wall === undefined && floor.floorHeight === doorway.floorHeight && !isFromStreet;
  };
  return doorCells(level, storeyOf(room[0] ?? {}))
    .filter((cell) => (Object.keys(STEPS) as Side[]).some((side) => opensOnto(cell, side)))
    .map(cellOf);
}

function doorCells(level: Level, storey: number): Place[] {
  const cells: Place[] = [...(level.cells ?? [])];
  const keys = Object.keys(level.legend).filter((key) => level.legend[key].door);
  forEachCellOf(level, new Set(keys), (cell) => cells.push(cell));
  return cells.filter((cell) => storeyOf(cell) === storey && tileAt(level, cell)?.door);
}
