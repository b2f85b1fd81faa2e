import chunks from "kit:chunks";

const byId = new Map(chunks.map((chunk) => [chunk.id, chunk]));

/**
 * Gives a classic script for each stage: the chunks with its ids and all that they import, each
 * after its imports, less what an earlier stage has. A chunk is a function from its imports' exports
 * to its own, so the loader is one array. `pinned` takes the globals that they use from `window`, for
 * a page whose own names may hide them.
 */
export function link(stages: Iterable<string>[], { pinned = false } = {}): string[] {
  const places = new Map<string, number>();
  const loader = stages.length > 1 ? "window.allternitChunks??=[]" : "[]";
  return stages.map((ids) => {
    const globals = new Set<string>();
    let calls = "";
    const add = (id: string): number => {
      if (!places.has(id)) {
        const chunk = byId.get(id);
        if (!chunk) throw new Error(`The kit has no chunk "${id}".`);
        const imports = chunk.deps.map((dep) => `m[${add(dep)}]`);
        calls += `m.push((${chunk.code})(${imports.join()}));`;
        places.set(id, places.size);
        for (const name of chunk.globals) globals.add(name);
      }
      return places.get(id)!;
    };
    for (const id of ids) add(id);
    const pins = pinned ? `const{${[...globals].join()}}=window;` : "";
    return calls && `(function(m){"use strict";${pins}${calls}})(${loader});`;
  });
}
