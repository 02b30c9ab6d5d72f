// Stored saves hold these, so the way that they are worked out can never change.

/** The same for any two values that are the same as JSON, in whatever order their keys are. */
export function fingerprintOf(value: unknown): string {
  return (hashOf(value) >>> 0).toString(16);
}

function hashOf(value: unknown): number {
  if (typeof value !== 'object' || value === null)
    return hashText(String(value), (typeof value).charCodeAt(0));
  // Asking a list for its keys is slow.
  const keys = Array.isArray(value) ? undefined : Object.keys(value);
  let hash = keys ? 2 : 1;
  for (let index = 0; index < (keys ?? (value as unknown[])).length; index++) {
    const field = keys ? (value as Record<string, unknown>)[keys[index]] : (value as unknown[])[index];
    // A sum has no order.
    if (field !== undefined) hash = (hash + hashText(keys?.[index] ?? `${index}`, hashOf(field))) | 0;
  }
  return hash;
}

/** FNV-1a, with the high bits folded down so that a change spreads both ways. */
function hashText(text: string, seed: number): number {
  let hash = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
}
