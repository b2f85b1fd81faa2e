import fc from "fast-check";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { escapeHtml, jsonTag, scriptTag, styleTag } from "./markup.js";
import { attribute, content, elements, parsePage } from "./tree.js";

const awkward = fc
  .array(
    fc.constantFrom(
      "</script>",
      "</ScRiPt ",
      "<script>",
      "<!--",
      "-->",
      "</style>",
      "$&",
      "&amp;",
      '"',
      "'",
      "\\",
      "<",
      "a",
    ),
  )
  .map((pieces) => pieces.join(""));

/** The element that `tag` becomes, having checked that the page goes on after it. */
function parsed(tag: string) {
  const [, , , element, ...rest] = elements(parsePage(`<body>${tag}<hr>`), { templates: true });
  expect(rest.map(({ tagName }) => tagName)).toEqual(["hr"]);
  return element;
}

const forAnyText = (check: (text: string) => void) =>
  fc.assert(fc.property(awkward, check), { seed: 1 });

describe("the tag writers", () => {
  it("escapeHtml keeps text as text, also in an attribute", () => {
    forAnyText((text) => {
      const element = parsed(`<p title='${escapeHtml(text)}'>${escapeHtml(text)}</p>`);
      expect([attribute(element, "title").text, content(element).text]).toEqual([text, text]);
    });
  });

  it("scriptTag keeps the value of every string", () => {
    forAnyText((text) => {
      expect(runInNewContext(content(parsed(scriptTag(JSON.stringify(text)))).text)).toBe(text);
    });
  });

  it("scriptTag keeps the meaning of patterns and comparisons", () => {
    const code = `const script = 2; [1<script, /(?<!--)<script>/u.test("<script>")].join()`;
    expect(runInNewContext(content(parsed(scriptTag(code))).text)).toBe("true,true");
  });

  it("scriptTag writes attributes with a value, bare or not at all", () => {
    expect(scriptTag("", { id: '"', defer: true, async: false })).toBe(
      '<script id="&#34;" defer></script>',
    );
  });

  it("jsonTag keeps its value", () => {
    forAnyText((text) => {
      expect(JSON.parse(content(parsed(jsonTag("data", { text }))).text)).toEqual({ text });
    });
  });

  it("styleTag cannot be ended from inside", () => {
    forAnyText((text) => {
      expect(parsed(styleTag(text)).tagName).toBe("style");
    });
  });
});
