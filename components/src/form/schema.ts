import { isRecord, own } from "../base/fields.js";
import { mismatch } from "../base/mismatch.js";
import type { Field, JsonSchema, Kind, Option } from "./field.js";

const KINDS: Record<string, Kind> = {
  boolean: "checkbox",
  number: "number",
  integer: "number",
};

const STRING_KINDS: Record<string, Kind> = {
  email: "email",
  uri: "url",
  date: "date",
  "date-time": "datetime-local",
  password: "password",
};

/** A string that may be longer than this gets several lines. */
const ONE_LINE = 200;

function optionsOf(
  { anyOf, const: only, enum: values = only === undefined ? undefined : [only] }: JsonSchema,
  title?: string,
): Option[] | undefined {
  const parts = anyOf?.map((each) => optionsOf(each, each.enum ? undefined : each.title));
  if (parts?.every((part) => !!part)) return parts.flat();
  return values
    ?.filter((value) => value !== null)
    .map((value) => ({
      value,
      label: title ?? (typeof value === "string" ? value : JSON.stringify(value)),
    }));
}

/** `refs` are the references followed to get here. */
function toField(
  root: JsonSchema,
  name: string,
  given: JsonSchema,
  required: boolean,
  refs: string[] = [],
): Field {
  const { $ref, allOf = [], oneOf = [], anyOf = oneOf, ...keywords } = given;
  const alternatives = anyOf.filter(({ type }) => type !== "null");
  const [type, ...otherTypes] = [keywords.type].flat().filter((each) => each !== "null");
  const nullable =
    alternatives.length < anyOf.length ||
    !!keywords.type?.includes("null") ||
    !!keywords.enum?.includes(null);

  // A reference, or a wrapper around one schema. An object that holds itself ends as JSON.
  const step = (parent: unknown, key: string) => own(parent as Record<string, unknown>, key);
  const wrapped =
    $ref && !refs.includes($ref)
      ? [$ref.split("/").slice(1).reduce(step, root)]
      : [...allOf, ...alternatives];
  if (wrapped.length === 1) {
    // A shared definition's title names the type, and would label all its fields alike.
    const merged = { ...wrapped[0]!, ...($ref && { title: undefined }), ...keywords };
    const inner = toField(root, name, merged, required, $ref ? [...refs, $ref] : refs);
    return { ...inner, nullable: nullable || inner.nullable };
  }

  const schema = { ...keywords, type: otherTypes.length ? undefined : type };
  const field = { name, required, nullable, schema };
  const options =
    type !== "boolean" && optionsOf({ ...schema, anyOf: anyOf.length ? alternatives : undefined });
  if (options) return { ...field, kind: "select", options };

  const children = Object.entries(schema.properties ?? {}).map(([key, child]) =>
    toField(root, key, child, !!schema.required?.includes(key), refs),
  );
  if (children.length) return { ...field, kind: "group", children };

  const { items, format = "", maxLength = 0 } = schema;
  if (isRecord(items) && !("prefixItems" in schema)) {
    const item = () => toField(root, "", items, true);
    return { ...field, kind: "list", item };
  }
  const stringKind = own(STRING_KINDS, format) ?? (maxLength > ONE_LINE ? "textarea" : "text");
  return {
    ...field,
    kind: schema.type === "string" ? stringKind : (own(KINDS, schema.type!) ?? "json"),
  };
}

/** The controls for a schema. What has no control of its own, such as a union, is typed as JSON. */
export function fieldOfSchema(root: JsonSchema): Field {
  const field = toField(root, "", root, true);
  if (!field.children && (root.allOf ?? root.anyOf ?? root.oneOf ?? root.type !== "object")) {
    throw mismatch("the schema of one object", root);
  }
  return { children: [], ...field, kind: "group" };
}
