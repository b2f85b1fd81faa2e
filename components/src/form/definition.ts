import { isRecord } from "../base/fields.js";
import type { Field } from "./field.js";

const TYPES = ["text", "textarea", "number", "email", "url", "date", "checkbox"] as const;

export interface FieldDefinition {
  name: string;
  label?: string;
  type?: (typeof TYPES)[number];
  required?: boolean;
  /** Makes a select. */
  options?: readonly (string | number | { value: string | number; label?: string })[];
  value?: unknown;
}

/** A form described by data, for when there is no schema. */
export interface FormDefinition {
  fields: readonly FieldDefinition[];
  submitLabel?: string;
}

export function isDefinition(data: unknown): data is FormDefinition {
  const fields = isRecord(data) && data.fields;
  return (
    Array.isArray(fields) && fields.every((each) => isRecord(each) && typeof each.name === "string")
  );
}

function toField({ name, label, type, required, options, value }: FieldDefinition): Field {
  type ??= "text";
  if (!TYPES.includes(type) && !options) {
    throw new Error(`The field "${name}" has the type "${type}". Use one of ${TYPES.join(", ")}.`);
  }
  const kind = options ? "select" : type;
  const isCheckbox = kind === "checkbox";
  return {
    name,
    kind,
    required: !!required,
    nullable: !required && kind !== "text" && kind !== "textarea",
    // As in HTML, a required checkbox must be ticked.
    schema: {
      title: label,
      ...(kind === "text" && { type: "string" }),
      default: isCheckbox ? !!value : value,
      ...(isCheckbox && required && { const: true }),
    },
    options: options?.map((each) => {
      const option = typeof each === "object" ? each : { value: each };
      return { value: option.value, label: option.label ?? String(option.value) };
    }),
  };
}

export function fieldOfDefinition({ fields }: FormDefinition): Field {
  const children = fields.map(toField);
  return { name: "", kind: "group", required: true, nullable: false, schema: {}, children };
}
