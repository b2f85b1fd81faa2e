import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cspAllows, isCspSource } from "./csp.js";

describe("isCspSource", () => {
  it.each(["a.example", "https://*.a.example", "WSS://A.example:8443", "http://localhost:1"])(
    "accepts %s",
    (entry) => expect(isCspSource(entry)).toBe(true),
  );

  it.each(["*", "https:", "https://*", "*.com", "'unsafe-eval'", "ftp://a.example", "a.b/c", 7])(
    "refuses %s",
    (entry) => expect(isCspSource(entry)).toBe(false),
  );

  it("refuses an origin with anything in it that could end a source or a directive", () => {
    const origin = "https://*.api.example.com:8443";
    const breaker = fc.constantFrom(...Array.from(" \t\r\n\f;,'\"<>\\\0\u212a"));
    fc.assert(
      fc.property(fc.nat(origin.length), breaker, (at, character) => {
        return !isCspSource(origin.slice(0, at) + character + origin.slice(at));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("cspAllows", () => {
  it.each([
    ["https://a.example", "https://a.example/x.js", true],
    ["a.example", "https://a.example:443/", true],
    ["http://a.example", "https://a.example/", true],
    ["https://*.a.example", "https://x.y.a.example/", true],
    ["https://a.example", "http://a.example/", false],
    ["https://a.example", "wss://a.example/", false],
    ["https://a.example", "https://a.example:8443/", false],
    ["https://*.a.example", "https://a.example/", false],
    ["https://*.a.example", "https://nota.example/", false],
  ])("%s for %s is %s", (entry, url, allowed) => {
    expect(cspAllows(entry, new URL(url))).toBe(allowed);
  });
});
