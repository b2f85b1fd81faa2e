import { escapeHtml, scriptTag, styleTag } from "./markup.js";
import { applyEdits, type Edit } from "./rewrite.js";
import { attribute, elements, parsePage, scriptType, type Element } from "./tree.js";

function attributesBut({ attrs }: Element, dropped: RegExp): Record<string, string> {
  return Object.fromEntries(
    attrs.filter(({ name }) => !dropped.test(name)).map(({ name, value }) => [name, value]),
  );
}

/**
 * Puts files into the page that names them. `files` goes from a URL, as written, to the text of a
 * script or stylesheet, or to the `data:` URL of an image.
 */
export function inlineFiles(html: string, files: ReadonlyMap<string, string>): string {
  const page = parsePage(html);
  const edits: Edit[] = [];
  let deferred = "";

  for (const element of elements(page, { templates: true })) {
    const { tagName, sourceCodeLocation: location } = element;
    const url = attribute(element, tagName === "link" ? "href" : "src")?.text.trim();
    const file = files.get(url ?? "");
    if (file === undefined || !location) continue;

    if (tagName === "script") {
      const tag = scriptTag(file, attributesBut(element, /^(src|integrity|crossorigin)$/));
      // An inline classic script ignores these two, so it moves to where they would have run it.
      const waits =
        scriptType(element) === "classic" &&
        (attribute(element, "defer") ?? attribute(element, "async"));
      if (waits) deferred += tag;
      edits.push({ ...location, text: waits ? "" : tag });
    } else if (tagName === "link") {
      const isSheet = /\bstylesheet\b/i.test(attribute(element, "rel")?.text ?? "");
      const media = attribute(element, "media")?.text;
      const css = media ? `@media ${media}{${file}}` : file;
      edits.push({ ...location, text: isSheet ? styleTag(css) : "" });
    } else edits.push({ ...location.attrs!.src!, text: `src="${escapeHtml(file)}"` });
  }
  return applyEdits(page.source, edits) + deferred;
}
