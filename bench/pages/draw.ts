// The hand-written UI that every contender without our elements uses.

type Fields = Record<string, unknown>;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** A card, or a plain table of the first `limit` rows. */
export function draw(data: unknown, limit = Infinity): void {
  const { rows, ...fields } = data as Fields & { rows?: Fields[] };
  if (!rows) {
    const pairs = Object.entries(fields).flatMap(([key, value]) => [
      element("dt", key),
      element("dd", String(value)),
    ]);
    return document.body.append(element("dl", ...pairs));
  }
  const table = element(
    "table",
    element("tr", ...Object.keys(rows[0]!).map((key) => element("th", key))),
  );
  for (const row of rows.slice(0, limit))
    table.append(element("tr", ...Object.values(row).map((value) => element("td", String(value)))));
  document.body.append(table);
}

/** Lets the benchmark time the View's own way of calling a tool. */
export function offerCall(callTool: () => Promise<unknown>): void {
  Object.assign(window, { callTool });
}
