export interface ImageHeader {
  type: 'png' | 'jpeg';
  width: number;
  height: number;
}

/** What a PNG or JPEG says of itself, without decoding it. */
export function readHeader(bytes: Uint8Array): ImageHeader | undefined {
  const short = (at: number): number => (bytes[at] << 8) | bytes[at + 1];
  const long = (at: number): number => short(at) * 65_536 + short(at + 2);
  if (long(0) === 0x89504e47) return { type: 'png', width: long(16), height: long(20) };
  if (short(0) !== 0xffd8) return undefined;
  for (let at = 2; at < bytes.length;) {
    const marker = short(at);
    // A start of frame is any of C0 to CF, but for the three tables C4, C8 and CC.
    if (marker >> 4 === 0xffc && (marker % 4 > 0 || marker === 0xffc0)) {
      return { type: 'jpeg', width: short(at + 7), height: short(at + 5) };
    }
    at += marker > 0xff00 && marker < 0xffff ? 2 + short(at + 2) : 1;
  }
  return undefined;
}
