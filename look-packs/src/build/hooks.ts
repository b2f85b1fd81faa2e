import type { Hooks, PreprocessedTokens, TransformedToken } from "style-dictionary/types";
import { compileValidTokens } from "../compile.js";
import { isObject, type JsonObject } from "../json.js";
import { cssVarName } from "../names.js";
import { stylesheet } from "../stylesheet.js";
import type { Origins } from "../tokens/token.js";
import type { Variable, Variables } from "../tokens/variables.js";
import { isHex } from "../values/color.js";
import { writeValue } from "../values/write-value.js";

/**
 * For a Style Dictionary config of your own: use the preprocessor, the transform group and the
 * format, which are all named `allternit`.
 */
export const styleDictionaryHooks = {
  preprocessors: {
    /** Validates, and resolves aliases, `$ref` and `$extends`. Throws `LookPackError`. */
    allternit: (tokens) => toDictionary(compileValidTokens(tokens, originsOf(tokens))),
  },
  transforms: {
    "allternit/name": { type: "name", transform: ({ path }) => cssVarName(path).slice(2) },
    "allternit/value": {
      type: "value",
      transitive: true,
      transform: ({ $type, $value }) => writeValue($type, $value, () => {}).css,
    },
  },
  transformGroups: { allternit: ["allternit/name", "allternit/value"] },
  formats: {
    allternit({ dictionary, options }) {
      const values = valuesOf(dictionary.allTokens);
      const selector = typeof options.selector === "string" ? options.selector : ":root";
      return stylesheet("", { light: values, dark: values }, { selector });
    },
  },
} satisfies Hooks as Hooks;

export const valuesOf = (tokens: TransformedToken[]): Map<string, { css: string }> =>
  new Map(tokens.map(({ name, $value }) => [`--${name}`, { css: String($value) }]));

/** Style Dictionary notes each token's file on the token. */
function originsOf(tokens: JsonObject): Origins {
  const origins: Origins = new WeakMap();
  const nodes = [tokens];
  for (const node of nodes) {
    if (typeof node.filePath === "string") origins.set(node, node.filePath);
    else for (const child of Object.values(node)) if (isObject(child)) nodes.push(child);
  }
  return origins;
}

/** A tree with one resolved token for each variable. */
export function toDictionary(variables: Variables): PreprocessedTokens {
  const paths = [...variables.values()].map(({ path }) => path.split(".").map(safeKey));
  const groups = new Set(
    paths.flatMap((keys) => keys.map((_, end) => keys.slice(0, end).join("."))),
  );
  const root: JsonObject = {};
  for (const [index, variable] of [...variables.values()].entries()) {
    const path = paths[index]!;
    // A role may have the name of one of the design system's groups.
    const keys = groups.has(path.join(".")) ? [...path, "$root"] : path;
    const parent = keys
      .slice(0, -1)
      .reduce((group, key) => (group[key] ??= {}) as JsonObject, root);
    parent[keys.at(-1)!] = toToken(variable);
  }
  return root as PreprocessedTokens;
}

/** Style Dictionary drops keys such as `constructor`. In capitals they give the same CSS name. */
const safeKey = (key: string): string => (key in Object.prototype ? key.toUpperCase() : key);

function toToken({ css, source }: Variable): JsonObject {
  if (!source) return { $value: css, ...(isHex(css) && { $type: "color" }) };
  const type = source.type ?? (isHex(css) ? "color" : undefined);
  const { $description, filePath, isSource } = source.token.node;
  return {
    $value: source.value,
    ...(type && { $type: type }),
    ...(typeof $description === "string" && { $description: asComment($description) }),
    ...(source.token.deprecated && { $deprecated: true }),
    ...(typeof filePath === "string" && { filePath, isSource }),
  };
}

/** Formats put a description in a comment, and Style Dictionary reads braces in it as aliases. */
const asComment = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[{}]/g, "")
    .replace(/[*<](?=\/)|-(?=-)/g, "$& ");
