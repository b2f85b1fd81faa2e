import { expect, it } from "vitest";
import { viewSourceRules } from "./view-source.js";

it.each([
  ['<body style="height:100vh">', ["sdk.view-viewport-height"]],
  ['<p style="height:100vh">', []],
  ['<style>@font-face{src:url("data:font/woff2;base64,AA")}</style>', ["sdk.view-inline-font"]],
  ["<style>@font-face{src:local(a)}p{background:url(data:image/png,)}</style>", []],
])("%s gives %j", (html, codes) => {
  expect(Array.from(viewSourceRules(html, {}), ({ code }) => code)).toEqual(codes);
});
