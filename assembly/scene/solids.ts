// Reads the solids of a cell. An open space is known by the solid below it.
import { CellField, Face, PlaneField, SolidField, StackField, StackFlag, Surface } from '../abi';

export function stackOf(cell: usize): usize {
  return load<usize>(cell, CellField.Stack);
}

export function stackIs(stack: usize, flag: StackFlag): bool {
  return (load<i32>(stack, StackField.Flags) & flag) !== 0;
}

export function groundOf(stack: usize): usize {
  return stack + StackField.Solids;
}

export function solidAbove(solid: usize): usize {
  return solid + SolidField.Bytes;
}

/** Whether this is the mark that ends a stack. */
export function isSky(solid: usize): bool {
  return load<f64>(solid, SolidField.Bottom) === Infinity;
}

export function kindOf(solid: usize): Surface {
  return load<i32>(solid, SolidField.Kind);
}

export function storeyOf(solid: usize): i32 {
  return load<i32>(solid, SolidField.Storey);
}

export function faceOf(solid: usize, face: Face): usize {
  return load<usize>(solid + (face << 2), SolidField.Faces);
}

export function topOf(solid: usize): usize {
  return solid + SolidField.Top;
}

export function bottomOf(solid: usize): usize {
  return solid + SolidField.Bottom;
}

/** `x` and `y` count from the north-west corner of the plane's cell. */
export function heightAt(plane: usize, x: f64, y: f64): f64 {
  return (
    load<f64>(plane, PlaneField.Z) + load<f64>(plane, PlaneField.Dx) * x + load<f64>(plane, PlaneField.Dy) * y
  );
}

export function isSloped(plane: usize): bool {
  return load<f64>(plane, PlaneField.Dx) !== 0 || load<f64>(plane, PlaneField.Dy) !== 0;
}

/** The highest solid that starts at or below a point: the point is inside it, or in the space above it. */
export function solidUnder(stack: usize, x: f64, y: f64, z: f64): usize {
  let solid = groundOf(stack);
  while (heightAt(bottomOf(solidAbove(solid)), x, y) <= z && !isSky(solidAbove(solid)))
    solid = solidAbove(solid);
  return solid;
}

/** A block that holds the eye counts as empty. */
export function stackAtEye(stack: usize, x: f64, y: f64, z: f64): usize {
  const isInside = z < heightAt(topOf(solidUnder(stack, x, y, z)), x, y);
  return isInside ? load<usize>(stack, StackField.Hollow) : stack;
}

/** The lowest and the highest that a plane is over its cell. */
export function lowestOf(plane: usize): f64 {
  return heightAt(plane, f64(load<f64>(plane, PlaneField.Dx) < 0), f64(load<f64>(plane, PlaneField.Dy) < 0));
}

export function highestOf(plane: usize): f64 {
  return heightAt(plane, f64(load<f64>(plane, PlaneField.Dx) > 0), f64(load<f64>(plane, PlaneField.Dy) > 0));
}
