// Numbers that are rewritten in every step. V8 keeps a field's fractions in place only while all objects of
// that shape hold numbers there. A class has a shape of its own, where a literal shares one with strangers.

export class Vector {
  x = 0;
  y = 0;
  z = 0;
}

/** From `x, y`, as far as `dx, dy`. */
export class Segment {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
}
