import { expect, it } from "vitest";
import { masked } from "./secrets.js";

const basic = (login) => ({ headers: { Authorization: `Basic ${btoa(login)}` } });

it.each([
  ["abcDEF123456789", "***", { headers: { Cookie: "session=abcDEF123456789" } }],
  ["dark YWJjZGVmZw==", "dark ***", { headers: { Cookie: "theme=dark; id=YWJjZGVmZw==; a=b" } }],
  ["abc/DEF/123", "***", { headers: { Cookie: 'id="abc%2FDEF%2F123"' } }],
  ["abc", "***", { headers: { Authorization: 'Token token="abc", realm="shop"' } }],
  ["bob:hunter2secret", "bob:***", basic("bob:hunter2secret")],
  ["a:b", "***", basic("bob:a:b")],
  ["key_4f9c01", "***", basic("key_4f9c01:X")],
  ["qwhzkxpvbnma", "***", { url: "http://127.0.0.1/s/qwhzkxpvbnma/mcp" }],
  ["qwhzkxpv-bnmaqwhz", "***", { url: "http://127.0.0.1/qwhzkxpv-bnmaqwhz/mcp" }],
  ["tide-tables mcp", "tide-tables mcp", { url: "http://127.0.0.1/tide-tables/mcp" }],
])("an echo of %s shows as %s", (echo, shown, sent) => {
  expect(masked(`Refused ${echo}.`, sent)).toBe(`Refused ${shown}.`);
});
