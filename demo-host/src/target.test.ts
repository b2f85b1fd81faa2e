import { expect, it } from "vitest";
import { hasCredentials } from "./target.js";

it.each([
  ["http://127.0.0.1:3000/mcp", false],
  ["http://LOCALHOST:3000/mcp", false],
  ["http://127.0.0.1:3000/mcp?key=1", true],
  ["http://127.0.0.1:3000/s/4f9c01/mcp", true],
  ["https://mcp.example.com/s/4f9c01/mcp", true],
])("whether %s may hold a key is %s", (url, expected) => {
  expect(hasCredentials({ url })).toBe(expected);
});
