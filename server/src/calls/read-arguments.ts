import { z } from "zod";
import { branchesOf, type JsonSchema } from "../json-schema.js";
import { isRecord } from "../values.js";
import type { Issue } from "./first-issues.js";

export interface Reading {
  args: unknown;
  issues: Issue[];
}

const MAX_DEPTH = 200;

/** An amount such as "12.50". "1.000" is not one: in much of the world it is a thousand. */
const AMOUNT = /^-?(?:0|[1-9]\d{0,12})\.\d\d?$/;

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isOfType(value: unknown, { type }: JsonSchema): boolean {
  if (value === null) return type === "null";
  if (Array.isArray(value)) return type === "array";
  return typeof value === (type === "integer" ? "number" : type);
}

/** The number, boolean, array or object that `text` spells, if that is what is wanted. */
function unquoted(text: string, branches: JsonSchema[]): unknown {
  const value = parsedJson(text);
  const isExact = typeof value !== "number" || String(value) === text || AMOUNT.test(text);
  const fits = value !== null && branches.some((branch) => isOfType(value, branch));
  return isExact && fits ? value : text;
}

/** The objects of a union that the value's discriminator leaves. */
function candidates(objects: JsonSchema[], value: Record<string, unknown>): JsonSchema[] {
  const chosen = objects.filter(({ properties = {} }) =>
    Object.entries(properties as Record<string, JsonSchema>).every(
      ([key, field]) => !("const" in field) || (value[key] ?? field.const) === field.const,
    ),
  );
  return chosen.length > 0 ? chosen : objects;
}

/** The schema of a key, or `false` if the object would drop it. One with no fields takes any. */
function fieldOf(object: JsonSchema, key: string): JsonSchema | boolean {
  const { properties = {}, additionalProperties, patternProperties } = object;
  if (Object.hasOwn(properties, key)) return properties[key]!;
  return additionalProperties || !!patternProperties || Object.keys(properties).length === 0;
}

function unknownKey(objects: JsonSchema[]): string {
  const known = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  return `Unknown key. The known ones are ${[...known].join(", ")}`;
}

/** The input as JSON Schema, where `z.preprocess` takes anything: it does its own reading. */
function acceptedShape(input: z.ZodType): JsonSchema {
  return z.toJSONSchema(input, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (def.type !== "pipe" || def.in._zod.def.type !== "transform") return;
      for (const keyword of Object.keys(jsonSchema)) delete jsonSchema[keyword];
    },
  });
}

/**
 * Reads arguments as real clients send them, ahead of validation. What has one meaning is given
 * it: `null` for an optional value, `"42"` for a number. A key that Zod would drop is an issue.
 */
export function argumentReader(input: z.ZodType | JsonSchema): (args: unknown) => Reading {
  const root = input instanceof z.ZodType ? acceptedShape(input) : input;
  const expanded = new Map<JsonSchema | boolean, JsonSchema[]>();
  function branches(schema: JsonSchema | boolean): JsonSchema[] {
    if (!expanded.has(schema)) expanded.set(schema, branchesOf(schema, root));
    return expanded.get(schema)!;
  }

  /** What a member may be, in any of its containers. One is usual, and `flatMap` is slow. */
  function across(containers: JsonSchema[], member: (each: JsonSchema) => JsonSchema | boolean) {
    return containers.length === 1
      ? branches(member(containers[0]!))
      : containers.flatMap((each) => branches(member(each)));
  }

  return (args) => {
    const issues: Issue[] = [];
    const path: PropertyKey[] = [];

    function readMember(key: PropertyKey, value: unknown, wanted: JsonSchema[]): unknown {
      path.push(key);
      const member = read(value, wanted);
      path.pop();
      return member;
    }

    function readArray(items: unknown[], arrays: JsonSchema[]): unknown[] {
      return items.map((item, index) => {
        const wanted = across(
          arrays,
          ({ prefixItems, items = true }) =>
            prefixItems?.[index] ?? (items as JsonSchema | boolean),
        );
        return readMember(index, item, wanted);
      });
    }

    function readObject(value: Record<string, unknown>, objects: JsonSchema[]): object {
      const entries: [string, unknown][] = [];
      let message: string | undefined;
      for (const [key, member] of Object.entries(value)) {
        const wanted = across(objects, (object) => fieldOf(object, key));
        const isAbsent =
          member === null &&
          wanted.every(({ type = "null" }) => type !== "null") &&
          objects.some((object) => !object.required?.includes(key));
        if (wanted.length === 0) {
          issues.push({ path: [...path, key], message: (message ??= unknownKey(objects)) });
        } else if (!isAbsent) entries.push([key, readMember(key, member, wanted)]);
      }
      if (
        objects.length > 1 &&
        !objects.some((object) => entries.every(([key]) => fieldOf(object, key)))
      ) {
        const keys = entries.map(([key]) => key).join(", ");
        issues.push({ path: [...path], message: `These cannot all be given at once: ${keys}` });
      }
      return Object.fromEntries(entries);
    }

    function read(given: unknown, wanted: JsonSchema[]): unknown {
      if (wanted.some(({ type }) => type === undefined)) return given;
      if (path.length > MAX_DEPTH) {
        issues.push({ path: path.slice(0, 1), message: `Nested more than ${MAX_DEPTH} deep` });
        return undefined;
      }
      const isQuoted = typeof given === "string" && !wanted.some(({ type }) => type === "string");
      const value = isQuoted ? unquoted(given, wanted) : given;
      if (typeof value !== "object") return value;
      const fitting = wanted.filter((branch) => isOfType(value, branch));
      if (fitting.length === 0) return value;
      if (Array.isArray(value)) return readArray(value, fitting);
      if (!isRecord(value)) return value;
      return readObject(value, fitting.length > 1 ? candidates(fitting, value) : fitting);
    }

    return { args: read(args, branches(root)), issues };
  };
}
