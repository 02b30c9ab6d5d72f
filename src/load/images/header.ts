export interface ImageHeader {
  type: 'png' | 'jpeg';
  width: number;
  height: number;
  /** Whether its end mark is there. A browser would show the top of a file that is cut short. */
  isWhole: boolean;
}

/** What a PNG or JPEG says of itself, without decoding it. */
export function readHeader(bytes: Uint8Array): ImageHeader | undefined {
  const short = (at: number): number => (bytes[at] << 8) | bytes[at + 1];
  const long = (at: number): number => short(at) * 65_536 + short(at + 2);
  if (long(0) === 0x89504e47) {
    const isWhole = bytes.findLastIndex((_, at) => long(at) === 0x49454e44) > 0;
    return { type: 'png', width: long(16), height: long(20), isWhole };
  }
  if (short(0) !== 0xffd8) return undefined;
  for (let at = 2; at < bytes.length;) {
    const marker = short(at);
    // A start of frame is any of C0 to CF, but for the three tables C4, C8 and CC.
    if (marker >> 4 === 0xffc && (marker % 4 > 0 || marker === 0xffc0)) {
      const isWhole = bytes.findLastIndex((_, end) => short(end) === 0xffd9) > at;
      return { type: 'jpeg', width: short(at + 7), height: short(at + 5), isWhole };
    }
    at += marker > 0xff00 && marker < 0xffff ? 2 + short(at + 2) : 1;
  }
  return undefined;
}
