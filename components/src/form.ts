import { define } from "./base/define.js";
import { AllternitForm } from "./form/form.js";

define("allternit-form", AllternitForm);

declare global {
  interface HTMLElementTagNameMap {
    "allternit-form": AllternitForm;
  }
}

export { AllternitForm };
export type { FormSubmitEvent } from "./form/submit-event.js";
