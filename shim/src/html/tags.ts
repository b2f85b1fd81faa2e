import type { Token } from "parse5";
import { escapeHtml } from "./markup.js";
import { applyEdits, type Edit } from "./rewrite.js";
import { content, elements, parsePage, scriptType } from "./tree.js";

/** An element that the page's author wrote. Changes to it show in `write()`, not in its fields. */
export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** The text of a script or style element. */
  readonly text: string;
  /** What a script runs as: `classic`, `module`, or else its `type`. */
  readonly type: string;
  /** Gives an attribute that the tag has another value. */
  set(name: string, value: string): void;
  /** Replaces the whole element, so it must be the only change to it. */
  replace(markup: string): void;
  insertBefore(markup: string): void;
}

/** A page's tags, those in templates too. `write` keeps every character that was not changed. */
export function editTags(html: string): { tags: Tag[]; write: () => string } {
  const page = parsePage(html);
  // By span, since the parser makes several elements of one misnested tag.
  const edits = new Map<string, Edit>();
  const edit = ({ startOffset, endOffset }: Token.Location, text: string): void => {
    edits.set(`${startOffset} ${endOffset}`, { start: startOffset, end: endOffset, text });
  };

  const tags: Tag[] = [];
  for (const element of elements(page, { templates: true })) {
    const { tagName, attrs, sourceCodeLocation: location } = element;
    if (!location) continue;
    tags.push({
      name: tagName,
      attributes: Object.fromEntries(
        attrs.map(({ prefix, name, value }) => [prefix ? `${prefix}:${name}` : name, value]),
      ),
      text: tagName === "script" || tagName === "style" ? content(element).text : "",
      type: tagName === "script" ? scriptType(element) : "",
      set(name, value) {
        const span = location.attrs?.[name];
        if (span) edit(span, `${name}="${escapeHtml(value)}"`);
      },
      replace: (markup) => edit(location, markup),
      insertBefore: (markup) => edit({ ...location, endOffset: location.startOffset }, markup),
    });
  }
  return { tags, write: () => applyEdits(page.source, [...edits.values()]) };
}
