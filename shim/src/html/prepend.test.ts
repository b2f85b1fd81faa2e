import { describe, expect, it } from "vitest";
import { prependToHead } from "./prepend.js";

describe("prependToHead", () => {
  it.each([
    ["a whole document", '<!DOCTYPE html>\r\n<HTML lang="a>b">\r\n<HEAD>@<title>A</title></HEAD>'],
    ["no head", "<!doctype html><html>@<body><header>A</header>"],
    ["only a doctype", "<!doctype html>@<p>A"],
    ["no doctype", "<html><head>@</head><body>A"],
    ["only a body", "@<body>A"],
    ["a comment that looks like a head", "<!-- <head> --><!doctype html><head>@</head>"],
    ["a script ahead of <html>", "<!doctype html>@<script>'<head>'</script><html><head></head>"],
  ])("goes ahead of the page's own markup, given %s", (_, page) => {
    expect(prependToHead(page.replace("@", ""), "@")).toBe(page);
  });

  it("makes a document of a fragment", () => {
    expect(prependToHead("<p>$&", "$'")).toBe(
      "<!doctype html><html><head>$'</head><body><p>$&</body></html>",
    );
  });

  it("drops a byte order mark", () => {
    expect(prependToHead("\uFEFF<!doctype html><p>", "@")).toBe("<!doctype html>@<p>");
  });
});
