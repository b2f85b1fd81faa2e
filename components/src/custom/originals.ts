/**
 * The kit knows a row by its identity, which is how it keeps a write from running twice. An element
 * may hold copies or proxies, so this gives the row of `data`, or else the first seen, that is alike.
 */
export function originalsIn(data: unknown): (row: unknown) => unknown {
  const rows = new Set<unknown>([data].flat());
  let byContent: Map<string, unknown> | undefined;
  return (row) => {
    if (row === undefined || rows.has(row)) return row;
    byContent ??= new Map([...rows].map((each) => [JSON.stringify(each), each]));
    const content = JSON.stringify(row);
    if (!byContent.has(content)) byContent.set(content, row);
    return byContent.get(content);
  };
}
