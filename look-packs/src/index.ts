export { toCssVariables, validateLookPack, variableNames } from "./compile.js";
export { checkContrast, contrastRatio } from "./contrast.js";
export { ALLTERNIT_DEFAULT_LOOK } from "./default-look.js";
export { LookPackError, type Finding } from "./finding.js";
export { cssVarName } from "./names.js";
export { toCss, type CssOptions } from "./stylesheet.js";
export type {
  ColorValue,
  DesignToken,
  DimensionValue,
  LookPack,
  Reference,
  TokenGroup,
  TokenType,
  TokenValue,
} from "./types.js";
