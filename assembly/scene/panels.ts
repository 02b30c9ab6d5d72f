import { ImageField, Opacity, PanelField, PanelFlag, TextureField } from '../abi';
import { imageOf } from './textures';

/** Distances closer than this are the same: far above rounding errors, far below a pixel. */
export const SAME: f64 = 1e-10;

export function panelIs(panel: usize, flag: PanelFlag): bool {
  return (load<i32>(panel, PanelField.Flags) & flag) !== 0;
}

export function textureOf(panel: usize): usize {
  return load<usize>(panel, PanelField.Texture);
}

/** The texture's `u`, in copies, at a share `along` the panel from its left end. */
export function panelU(panel: usize, along: f64): f64 {
  const u = load<f64>(panel, PanelField.U) + along * load<f64>(panel, PanelField.Du);
  return panelIs(panel, PanelFlag.Fitted) ? u : u * load<f64>(textureOf(panel), TextureField.RepeatsX);
}

/** Copies of the texture in a unit of the panel's height. */
export function panelRepeats(panel: usize): f64 {
  if (panelIs(panel, PanelFlag.Fitted)) return 1 / load<f64>(panel, PanelField.TextureHeight);
  return load<f64>(textureOf(panel), TextureField.RepeatsY);
}

/** The texture's `v`, in copies, at height `z`. */
export function panelV(panel: usize, z: f64): f64 {
  return (load<f64>(panel, PanelField.TextureTop) - z) * panelRepeats(panel);
}

/** Whether it stops light. An animation's first frame decides, so that shadows do not change with it. */
export function isOpaque(panel: usize): bool {
  const texture = textureOf(panel);
  if (!texture || panelIs(panel, PanelFlag.Decal)) return false;
  return load<i32>(imageOf(texture, 0, 0), ImageField.Opacity) === Opacity.Opaque;
}

export function isInFront(panel: usize, x: f64, y: f64): bool {
  const toX = x - load<f64>(panel, PanelField.X);
  const toY = y - load<f64>(panel, PanelField.Y);
  return toY * load<f64>(panel, PanelField.Dx) > toX * load<f64>(panel, PanelField.Dy);
}

/**
 * Whether a panel comes before another along a ray, given how far it leads in some measure of size `scale`.
 * In one plane, decals come first, and then the panel with the higher owner.
 */
export function isNearer(panel: usize, other: usize, lead: f64, scale: f64): bool {
  if (abs(lead) > 1e-7 * scale) return lead > 0;
  if (panelIs(panel, PanelFlag.Decal) !== panelIs(other, PanelFlag.Decal))
    return panelIs(panel, PanelFlag.Decal);
  return load<i32>(panel, PanelField.Owner) > load<i32>(other, PanelField.Owner);
}
