/** The ids of the templates that hold the scripts of a View's first screen, and of its others. */
export const FIRST_SCRIPTS = "allternit-first";
export const LATER_SCRIPTS = "allternit-later";

/** Runs the scripts in a template, once and at once. Until then the browser does not compile them. */
export function runHeldScripts(id: string): void {
  const template = document.getElementById(id) as HTMLTemplateElement | null;
  // Only a copy runs: the parser has already passed over the scripts themselves.
  template?.replaceWith(document.importNode(template.content, true));
}
