import type { BridgeOptions } from "@allternit/apps-bridge";
import { escapeHtml, jsonTag, scriptTag, styleTag } from "@allternit/apps-shim/html";
import type { View } from "../view.js";
import { compilerOf, type KitApp } from "./kit-app.js";

/** `lookStyle` gives the app's look pack as a style element, with only the variables named. */
export function kitPage(
  app: KitApp,
  view: View,
  bridge: BridgeOptions,
  lookStyle: (only?: readonly string[]) => string,
): string {
  const { config, style, held, boot, variables } = compilerOf(app).bundle(
    view,
    bridge,
    view.prefersBorder,
  );
  const templates = Object.entries(held).map(
    ([id, scripts]) =>
      `<template id="${id}">${scripts.map((script) => scriptTag(script)).join("")}</template>`,
  );
  return (
    '<!doctype html><html><head><meta charset="utf-8">' +
    '<meta name="viewport" content="width=device-width,initial-scale=1">' +
    `<title>${escapeHtml(view.name)}</title>${lookStyle(variables)}${styleTag(style)}</head>` +
    `<body>${jsonTag("allternit-kit", config)}${templates.join("")}${scriptTag(boot)}</body></html>`
  );
}
