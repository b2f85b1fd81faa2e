import { minifySync, parseSync, transformWithOxc, Visitor } from "vite";

/** No page can declare these again. */
const UNSHADOWABLE = [
  "window",
  "document",
  "location",
  "top",
  "undefined",
  "NaN",
  "Infinity",
  "arguments",
  "eval",
  "globalThis",
];

/**
 * Makes a minified classic script proof against the top-level names of the page that it runs in.
 * A page's `class Event` or `const parent` hides that global from every other script, and its
 * `function Range` replaces it.
 *
 * Constructors, namespaces and functions are taken from `window` once, as the script starts, which
 * is ahead of the page's own. Any other global may change, so it is read from `window` each time.
 *
 * `code` is a list of statements, and the result is one block.
 */
export async function pinGlobals(code: string): Promise<string> {
  const { code: body, constants } = await readFromWindow(code);
  const block = `{ const { ${constants.join()} } = window; ${body} }`;
  return minifySync("script.js", block, { compress: false }).code;
}

/** Has minified code read from `window` each global that may change, and lists the others. */
export async function readFromWindow(code: string): Promise<{ code: string; constants: string[] }> {
  const constants: string[] = [];
  const define: Record<string, string> = {};
  for (const [name, isConstant] of globalsOf(code)) {
    if (UNSHADOWABLE.includes(name)) continue;
    if (isConstant) constants.push(name);
    else define[name] = `window.${name}`;
  }
  const body = await transformWithOxc(code, "script.js", { define, tsconfig: false });
  // One "…" would have the browser hold and scan the whole script at two bytes a character.
  const codegen = { asciiOnly: true };
  return {
    code: minifySync("script.js", body.code, { compress: false, mangle: false, codegen }).code,
    constants,
  };
}

/** The globals that `code` uses, and for each whether it is a constant of the platform. */
function globalsOf(code: string): Map<string, boolean> {
  const keys = new Set<object>();
  const callees = new Set<object>();
  const targets = new Set<object>();
  const noteKey = ({ computed, key }: { computed: boolean; key: object }): void => {
    if (!computed) keys.add(key);
  };
  const globals = new Map<string, boolean>();
  new Visitor({
    Property: noteKey,
    MethodDefinition: noteKey,
    PropertyDefinition: noteKey,
    MemberExpression: ({ computed, property }) => noteKey({ computed, key: property }),
    CallExpression: ({ callee }) => void callees.add(callee),
    AssignmentExpression: ({ left }) => void targets.add(left),
    Identifier(node) {
      const { name } = node;
      // A minifier gives locals one or two letters, and no global is that short.
      if (keys.has(node) || name.length <= 2) return;
      const isConstant = /^[A-Z]/.test(name) ? !targets.has(node) : callees.has(node);
      globals.set(name, isConstant && globals.get(name) !== false);
    },
  }).visit(parseSync("script.js", code).program);
  return globals;
}
