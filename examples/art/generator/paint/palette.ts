export type Rgb = [red: number, green: number, blue: number];

/** Shades in a ramp: 0 is the darkest, 15 the lightest. */
export const SHADES = 16;

/** The colours that each ramp passes through. Shadows lean to violet, highlights to yellow. */
const STOPS = {
  grey: [0x0a0a10, 0x393a43, 0x727277, 0xb1b0ad, 0xf6f4ec],
  steel: [0x090c14, 0x283647, 0x546a7c, 0x97abb5, 0xe8f4f4],
  stone: [0x120e12, 0x443b39, 0x7d7164, 0xb7ab93, 0xf4edd5],
  brick: [0x180b12, 0x502322, 0x8b4533, 0xbd7852, 0xecc08e],
  wood: [0x130a0b, 0x3f2519, 0x734a28, 0xab7b43, 0xe5c183],
  cream: [0x1d1414, 0x5b4832, 0x9e8558, 0xd6c28f, 0xfffae0],
  skin: [0x221017, 0x673832, 0xae6f52, 0xe0a67e, 0xffe6c6],
  leaf: [0x060f12, 0x173821, 0x39662c, 0x759b3e, 0xd3e07c],
  teal: [0x061015, 0x173b3c, 0x376b62, 0x71a28b, 0xd0e8c8],
  blue: [0x070818, 0x19264f, 0x31528c, 0x6c9bd0, 0xd8eefa],
  red: [0x19060f, 0x5c101e, 0xab2229, 0xf0583f, 0xffdcc0],
  amber: [0x200c08, 0x7a2f10, 0xd4731a, 0xfcc04a, 0xfffcd8],
  pink: [0x1a0622, 0x62125e, 0xc42490, 0xff6cbc, 0xffecfa],
  cyan: [0x04101e, 0x0a4460, 0x1092ae, 0x50e0e8, 0xeaffff],
  lime: [0x03120c, 0x0a4824, 0x1a9c3c, 0x6ae868, 0xeeffdc],
  night: [0x060818, 0x151634, 0x32264e, 0x683c5e, 0xb86e68],
};

export type Ramp = keyof typeof STOPS;

export function colorOf(ramp: Ramp, shade: number): Rgb {
  const stops = STOPS[ramp];
  const along = (shade / (SHADES - 1)) * (stops.length - 1);
  const stop = Math.min(Math.floor(along), stops.length - 2);
  const channel = (shift: number): number => {
    const from = (stops[stop] >> shift) & 255;
    const to = (stops[stop + 1] >> shift) & 255;
    return Math.round(from + (to - from) * (along - stop));
  };
  return [channel(16), channel(8), channel(0)];
}

/** All 256 colours. */
export const PALETTE: Rgb[] = (Object.keys(STOPS) as Ramp[]).flatMap((ramp) =>
  Array.from({ length: SHADES }, (_, shade) => colorOf(ramp, shade)),
);
