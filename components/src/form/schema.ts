import { isRecord, own } from "../base/fields.js";
import type { Field, JsonSchema, Kind, Option } from "./field.js";

const STRING_KINDS: Record<string, Kind> = {
  email: "email",
  uri: "url",
  url: "url",
  date: "date",
  time: "time",
  "date-time": "datetime-local",
  password: "password",
  textarea: "textarea",
};

/** A string that may be longer than this gets several lines. */
const ONE_LINE = 200;

interface Resolved {
  schema: JsonSchema;
  nullable: boolean;
  /** The references followed to get here. */
  refs: readonly string[];
}

function follow(root: JsonSchema, ref: string): JsonSchema | undefined {
  const [base, ...keys] = decodeURI(ref).split("/");
  let target: unknown = base === "#" ? root : undefined;
  for (const key of keys) {
    target = own(
      target as Record<string, unknown>,
      key.replaceAll("~1", "/").replaceAll("~0", "~"),
    );
  }
  return isRecord(target) ? target : undefined;
}

function merge(first: JsonSchema, second: JsonSchema): JsonSchema {
  const properties = first.properties && { ...first.properties, ...second.properties };
  const required = [...(first.required ?? []), ...(second.required ?? [])];
  return { ...first, ...second, ...(properties && { properties }), required };
}

/** Follows references, joins `allOf`, and takes `null` out of the alternatives. */
function resolve(given: JsonSchema, root: JsonSchema, refs: readonly string[]): Resolved {
  const { $ref, allOf, anyOf, oneOf, ...schema } = given;
  if ($ref) {
    // An object that holds itself has no end, so from there on it is typed as JSON.
    const target = refs.includes($ref) ? undefined : follow(root, $ref);
    return resolve({ ...target, ...schema }, root, [...refs, $ref]);
  }
  if (allOf) {
    const parts = allOf.map((part) => resolve(part, root, refs));
    return {
      schema: [...parts.map((part) => part.schema), schema].reduce(merge),
      nullable: parts.every((part) => part.nullable),
      refs: parts.flatMap((part) => part.refs),
    };
  }
  const alternatives = anyOf ?? oneOf;
  if (alternatives && !schema.properties) {
    const kept = alternatives.filter((each) => each.type !== "null");
    const only = kept.length === 1 ? resolve(kept[0]!, root, refs) : undefined;
    return {
      schema: only ? { ...only.schema, ...schema } : { ...schema, anyOf: kept },
      nullable: kept.length < alternatives.length || !!only?.nullable,
      refs: only?.refs ?? refs,
    };
  }
  const types = [schema.type ?? []].flat();
  const kept = types.filter((type) => type !== "null");
  return {
    schema: { ...schema, type: kept.length === 1 ? kept[0] : undefined },
    nullable: kept.length < types.length || !!schema.enum?.includes(null),
    refs,
  };
}

function optionsOf(schema: JsonSchema, named = false): Option[] | undefined {
  if (schema.anyOf) {
    const parts = schema.anyOf.map((each) => optionsOf(each, true));
    return parts.every((part) => !!part) ? parts.flat() : undefined;
  }
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  const title = named && values?.length === 1 ? schema.title : undefined;
  return values
    ?.filter((value) => value !== null)
    .map((value) => ({
      value,
      label: title ?? (typeof value === "string" ? value : JSON.stringify(value)),
    }));
}

function scalarKind({ type, format = "", maxLength = 0 }: JsonSchema): Kind {
  if (type === "number" || type === "integer") return "number";
  if (type !== "string") return "json";
  return own(STRING_KINDS, format) ?? (maxLength > ONE_LINE ? "textarea" : "text");
}

/** The controls for a schema. What has no control of its own, such as a union, is typed as JSON. */
export function fieldOfSchema(root: JsonSchema): Field {
  function toField(
    name: string,
    given: JsonSchema,
    required: boolean,
    seen: readonly string[],
  ): Field {
    const { schema, nullable, refs } = resolve(given, root, seen);
    const field = { name, required, nullable, schema };
    if (schema.type === "boolean") return { ...field, kind: "checkbox" };

    const options = optionsOf(schema);
    if (options) return { ...field, kind: "select", options };

    const children = Object.entries(schema.properties ?? {}).map(([key, child]) =>
      toField(key, child, !!schema.required?.includes(key), refs),
    );
    if (children.length || given === root) return { ...field, kind: "group", children };

    const { items } = schema;
    if (schema.type === "array" && isRecord(items) && !("prefixItems" in schema)) {
      const choices = optionsOf(resolve(items, root, []).schema);
      return choices
        ? { ...field, kind: "choices", options: choices }
        : { ...field, kind: "list", item: () => toField("", items, true, []) };
    }
    return { ...field, kind: scalarKind(schema) };
  }
  return toField("", root, true, []);
}
