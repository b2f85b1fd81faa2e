export const TEMPLATE_NAMES = ["weather", "orders", "custom"] as const;

export type TemplateName = (typeof TEMPLATE_NAMES)[number];
