import { Inspection, type Type } from '../level/validate';

export function conforms<Value>(type: Type<Value>, value: unknown): value is Value {
  const inspection = new Inspection();
  inspection.check(type, value);
  return inspection.problems.length === 0;
}
