import { joinedBridge } from "../base/host.js";

export interface Region {
  locale: string | undefined;
  timeZone: string | undefined;
}

const made = new Map<string, unknown>();

/** The host's locale and time zone; in a plain page, the nearest `lang` and the browser's zone. */
export function regionOf(element: Element): Region {
  const context = joinedBridge()?.hostContext;
  const locale =
    context?.locale ?? (element.closest<HTMLElement>("[lang]") ?? document.documentElement).lang;
  return { locale: locale.replaceAll("_", "-") || undefined, timeZone: context?.timeZone };
}

/** An `Intl` object, made on first use and then kept: the first of a kind takes milliseconds. */
export function intl<Options extends object, Made>(
  Kind: new (locale?: string, options?: Options) => Made,
  { locale, timeZone }: Region,
  options: Options,
): Made {
  const key = JSON.stringify([Kind.name, locale, timeZone, options]);
  if (!made.has(key)) {
    try {
      made.set(key, new Kind(locale, { timeZone, ...options }));
    } catch {
      // The host named a locale or a zone that this browser lacks. Bad options throw again.
      made.set(key, new Kind(undefined, options));
    }
  }
  return made.get(key) as Made;
}
