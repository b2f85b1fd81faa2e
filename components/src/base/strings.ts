// Grouped by the code that shows them, so that a View carries only its own.

export const commonStrings = {
  loading: "Loading…",
  empty: "Nothing to show",
  error: "Something went wrong",
  cancelled: "Cancelled",
  yes: "Yes",
  no: "No",
  items: "Items ({count})",
  details: "Details",
};

export const rowStrings = {
  filter: "Filter",
  sortBy: "Sort by {label}",
  alphabetical: "A–Z",
  ascending: "ascending",
  descending: "descending",
  noMatches: "No matches",
  range: "{first}–{last} of {count}",
  previous: "Previous page",
  next: "Next page",
  actions: "Actions",
  noData: "No rows came with this result. A host may leave out data that is too large.",
};

export const confirmStrings = {
  confirmQuestion: "{action}? This may be permanent.",
  confirm: "Confirm",
  dismiss: "Not now",
};

export const formStrings = {
  submit: "Submit",
  sending: "Sending…",
  done: "Done",
  optional: "Optional",
  choose: "Choose…",
  add: "Add",
  addTo: "Add to {label}",
  remove: "Remove {label}",
  checkFields: "Check the marked fields.",
  required: "This field is required.",
  notClearable: "This field can be changed but not cleared.",
  invalid: "This is not in the expected format.",
  invalidNumber: "Enter a number.",
  invalidInteger: "Enter a whole number.",
  invalidEmail: "Enter an email address, like name@example.com.",
  invalidUrl: "Enter a full address, like https://example.com.",
  invalidDate: "Enter a complete date or time.",
  invalidJson: "Enter valid JSON.",
  minimum: "Enter {limit} or more.",
  maximum: "Enter {limit} or less.",
  exclusiveMinimum: "Enter more than {limit}.",
  exclusiveMaximum: "Enter less than {limit}.",
  multipleOf: "Enter a multiple of {limit}.",
  minLength: "Use {limit} or more characters.",
  maxLength: "Use {limit} or fewer characters.",
  minItems: "Give at least {limit}.",
  maxItems: "Give at most {limit}.",
};

export const kitStrings = {
  back: "Back",
  loadMore: "Load more",
  done: "Done",
  stale: "This screen may be out of date.",
  timedOut: "No answer came in time. The change may have completed, so check before trying again.",
};

export type CommonStrings = typeof commonStrings;

/** Every piece of text the elements show of their own. `{name}` is a hole that they fill. */
export type Strings = CommonStrings &
  typeof rowStrings &
  typeof confirmStrings &
  typeof formStrings &
  typeof kitStrings;

export function fillHoles(text: string, valueOf: (name: string) => string | number): string {
  return text.replace(/\{([^{}]+)\}/g, (_, name: string) => String(valueOf(name)));
}
