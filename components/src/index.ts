export { AllternitCard } from "./card.js";
export { AllternitDetail } from "./detail.js";
export { AllternitForm } from "./form.js";
export { AllternitList } from "./list.js";
export { AllternitTable } from "./table.js";

export type { Status } from "./base/content.js";
export type {
  CardFields,
  DetailFields,
  Format,
  FormFields,
  ListFields,
  TableFields,
} from "./base/fields.js";
export type { Strings } from "./base/strings.js";
export type { FieldDefinition, FormDefinition } from "./form/definition.js";
export type { JsonSchema } from "./form/field.js";
export type { FormSubmitEvent } from "./form/submit-event.js";
