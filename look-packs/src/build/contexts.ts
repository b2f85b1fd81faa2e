import { show } from "../json.js";

export interface Choice {
  light: string;
  /** The context for dark mode, if this is a light and dark modifier. */
  dark: string;
  /** Nothing said which context to use, so it is the first. */
  guessed: boolean;
}

/** The resolver spec has inputs match in any letter case. */
export const findName = (names: string[], wanted: string): string | undefined =>
  names.find((name) => name === wanted) ??
  names.find((name) => name.toLowerCase() === wanted.trim().toLowerCase());

/**
 * Picks a modifier's context for each mode, or says why it cannot. A light context is paired with
 * the one that has "dark" in its place: `light-hc` with `dark-hc`. The input "day,night" names both.
 */
export function chooseContexts(
  contexts: string[],
  fallback: unknown,
  input: string | undefined,
): Choice | string {
  const known = `Its contexts are ${contexts.join(", ")}.`;
  if (fallback !== undefined && !contexts.some((context) => context === fallback)) {
    return `has the default ${show(fallback)}, which is not a context. ${known}`;
  }
  const twin = (context: string, from: RegExp, to: string): string | undefined =>
    from.test(context) ? findName(contexts, context.replace(from, to)) : undefined;
  const darkTwin = (context: string): string | undefined =>
    twin(context, /light|^(?:default|base)$/i, "dark");

  if (input !== undefined) {
    const wanted = findName(contexts, input) ? [input] : input.split(",");
    const [light, dark] = wanted.map((name) => findName(contexts, name));
    if (light === undefined || (wanted.length > 1 && dark === undefined) || wanted.length > 2) {
      return `has no context ${show(input)}. ${known}`;
    }
    return { light, dark: dark ?? darkTwin(light) ?? light, guessed: false };
  }
  const preferred = (fallback as string | undefined) ?? contexts.find(darkTwin) ?? contexts[0]!;
  const light = twin(preferred, /dark/i, "light") ?? preferred;
  const dark = darkTwin(light) ?? light;
  return { light, dark, guessed: fallback === undefined && dark === light && contexts.length > 1 };
}
