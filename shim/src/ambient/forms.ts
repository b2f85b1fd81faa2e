import { onDefaultAction } from "./default-action.js";

type Button = HTMLButtonElement | HTMLInputElement;

const TEXT_FIELD = "input:read-write";

function isSubmitButton(target: EventTarget): target is Button {
  const { form, type } = target as Button;
  return !!form && (type === "submit" || type === "image");
}

function submit(form: HTMLFormElement, submitter: Button | null = null): void {
  if (!(form.noValidate || submitter?.formNoValidate || form.reportValidity())) return;
  const event = new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter });
  if (!form.dispatchEvent(event)) return;
  // A control named `method` or `submit` hides the form's own member.
  if ((submitter?.formMethod || form.getAttribute("method")) === "dialog") {
    form.closest("dialog")?.close(submitter?.value);
  } else if (form.getAttribute("action")) HTMLFormElement.prototype.submit.call(form);
}

/**
 * Without `allow-forms`, a browser fires no `submit`. Nothing tells a page whether it has that, so
 * this takes the browser's place in every sandbox, and the event fires once in each.
 */
export function submitForms(): void {
  HTMLFormElement.prototype.requestSubmit = function (submitter?: Button | null) {
    submit(this, submitter);
  };
  onDefaultAction("click", (event, path) => {
    const button = path.find(isSubmitButton);
    if (!button || button.matches(":disabled")) return;
    event.preventDefault();
    submit(button.form!, button);
  });
  // Enter clicks the form's button. With no button, it submits a form that has a single field.
  onDefaultAction("keypress", (event, [field]) => {
    const { form } = field as HTMLInputElement;
    if (event.key !== "Enter" || !form || [...form.elements].some(isSubmitButton)) return;
    const [first, second] = form.querySelectorAll(TEXT_FIELD);
    if (field !== first || second) return;
    event.preventDefault();
    submit(form);
  });
}
