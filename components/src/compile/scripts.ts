// The scripts of a page: a kit View's, and the elements' for a page of the user's own.

import { descriptorOf, nameOf } from "../blocks/list.js";
import boot from "../kit/boot.js?script";
import { FIRST_SCRIPTS, LATER_SCRIPTS } from "../kit/held-scripts.js";
import { link } from "./link.js";
import type { Needs } from "./site.js";

/** Most of a kit View's functions run for its first render. This has V8 compile them in one pass. */
const EAGER = "//# allFunctionsCalledOnLoad\n";

export interface KitScripts {
  /** Classic scripts that run when they are needed, by the id of the `<template>` to hold them. */
  held: Record<string, string[]>;
  /** The classic script that comes last in the `<body>`. It has the bridge, and runs the others. */
  boot: string;
}

/** Each block of the user's has a script under its tag's name, so that its errors are known as its own. */
function ownScripts(scripts: [tag: string, script: string][]): string[] {
  return [...new Map(scripts)].map(
    ([tag, script]) => `(function(){${script}\n})()\n//# sourceURL=${tag}`,
  );
}

/** What only later screens need is kept apart, so that it does not delay the first. */
export function kitScripts(first: Needs, later: Needs[], shared: string[]): KitScripts {
  const rest = later.flatMap(({ chunks }) => [...chunks]);
  const stages = [[...first.chunks, ...shared], rest].filter((stage) => stage.length);
  const [now, then] = link(stages);
  const own = later.flatMap(({ scripts }) =>
    [...scripts].filter(([tag]) => !first.scripts.has(tag)),
  );
  const laterScripts = [...(then ? [then] : []), ...ownScripts(own)];
  const held = {
    [FIRST_SCRIPTS]: [EAGER + now!, ...ownScripts([...first.scripts])],
    ...(laterScripts.length > 0 && { [LATER_SCRIPTS]: laterScripts }),
  };
  return { held, boot: EAGER + boot };
}

/**
 * A classic script that registers the given tags for a page of the user's own, on the bridge in the
 * global `AllternitApps`. Tags that are not ours are ignored; with none of ours, it is empty.
 */
export function elementsScript(tags: Iterable<string>): string {
  const entries = [...tags].filter(descriptorOf).map((tag) => `public-${nameOf(tag)}`);
  return link([entries], { pinned: true })[0]!;
}
