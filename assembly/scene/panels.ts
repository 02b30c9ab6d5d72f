import { PanelField, PanelFlag, TextureField } from '../abi';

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
