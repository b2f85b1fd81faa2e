import { isObject, member, show, type JsonObject } from "../json.js";
import { checkDepth } from "../limits.js";
import { targetOf } from "./references.js";
import { isChildKey, type Report } from "./token.js";

/**
 * Merges without copying. A node is a stack of layers, the last on top: what it inherits through
 * `$extends`, its declaration in `tokens`, and its declaration in `dark`.
 */
export class Inheritance {
  readonly #roots: JsonObject[];
  readonly #report: Report;
  readonly #groups = new Map<string, JsonObject[]>();
  readonly #following: string[] = [];
  readonly #refused = new Set<JsonObject>();

  constructor(roots: JsonObject[], report: Report) {
    this.#roots = roots;
    this.#report = report;
  }

  /** A bare `$ref` is an alias, unless it points at a group: then it means `$extends`. */
  isToken(node: JsonObject): boolean {
    if ("$value" in node) return true;
    const target = targetOf(node);
    if (!target) return false;
    if (target.inside) return true;
    if (Object.keys(node).some((key) => isChildKey(key) && isObject(node[key]))) return false;
    return !this.#declaresGroup(target.path);
  }

  /** The layers of a group, each preceded by those it extends. */
  expand(layers: JsonObject[], path: string): JsonObject[] {
    if (!layers.some(extendsGroup)) return layers;
    this.#following.push(path);
    checkDepth(this.#following.length, path);
    const all = new Set(layers.flatMap((layer) => [...this.#inheritedBy(layer, path), layer]));
    this.#following.pop();
    checkDepth(all.size / this.#roots.length, path);
    return [...all];
  }

  /** Reports a group's `$extends` once, and stops following it. */
  refuse(node: JsonObject, path: string, text: string): [] {
    if (!this.#refused.has(node)) this.#report.invalid({ path, node }, text);
    this.#refused.add(node);
    return [];
  }

  #inheritedBy(node: JsonObject, path: string): JsonObject[] {
    if (!extendsGroup(node) || this.#refused.has(node)) return [];
    const written = node.$extends ?? node;
    const isPointer = typeof written === "string" && written.startsWith("#");
    const target = targetOf(isPointer ? { $ref: written } : written)?.path;
    if (target === undefined) {
      return this.refuse(node, path, `$extends is ${show(written)}. Write it as "{group.name}".`);
    }
    const start = this.#following.indexOf(target);
    if (start >= 0 || target === "" || path.startsWith(`${target}.`)) {
      const chain = [...this.#following.slice(start), target || "the top level"].join(" → ");
      return this.refuse(node, path, `$extends is circular: ${chain}. Remove one link.`);
    }
    const layers = this.#groupAt(target);
    if (layers.length > 0) return layers;
    return this.refuse(node, path, `$extends names ${target}, which is not a group.`);
  }

  #groupAt(path: string): JsonObject[] {
    let layers = this.#groups.get(path);
    if (layers) return layers;
    const keys = path.split(".");
    layers = this.#roots;
    for (const [index, key] of keys.entries()) {
      const declared = childrenAt(layers, key).filter((node) => !this.isToken(node));
      layers = this.expand(declared, keys.slice(0, index + 1).join("."));
      if (layers.length === 0) break;
    }
    this.#groups.set(path, layers);
    return layers;
  }

  /** Looks at declarations only, so that a long chain of `$ref` aliases is not followed here. */
  #declaresGroup(path: string): boolean {
    const node = path.split(".").reduce(childrenAt, this.#roots).at(-1);
    return node !== undefined && !("$value" in node) && !("$ref" in node && isBare(node));
  }
}

export const extendsGroup = (node: JsonObject): boolean => "$extends" in node || "$ref" in node;

const isBare = (node: JsonObject): boolean => !Object.keys(node).some(isChildKey);

const childrenAt = (layers: JsonObject[], key: string): JsonObject[] =>
  layers.map((layer) => member(layer, key)).filter(isObject);
