export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Replaces spans of `source`, and keeps every other character. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = "";
  let copied = 0;
  // Document order may differ from the text's: the parser moves elements out of a table.
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + source.slice(copied);
}
