/** Items are also properties, as on the real thing: `storage.theme`, `Object.keys(storage)`. */
function memoryStorage(): Storage {
  const items = Object.create(null) as Record<string, string>;
  const keys = (): string[] => Object.keys(items);
  const members: Storage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value: unknown) => void (items[key] = String(value)),
    removeItem: (key) => delete items[key],
    clear: () => keys().forEach((key) => delete items[key]),
    key: (index) => keys()[index] ?? null,
    get length() {
      return keys().length;
    },
  };
  return new Proxy(items, {
    get: (_, key: string): unknown => (key in members ? members : items)[key],
    set: (_, key: string, value) => Reflect.set(items, key, String(value)),
  }) as unknown as Storage;
}

function replaceIfDenied(owner: object, name: string, value: unknown): void {
  try {
    Reflect.get(owner, name);
  } catch {
    Object.defineProperty(owner, name, { get: () => value, set() {} });
  }
}

/**
 * In an opaque origin, merely reading these throws. Stored items last as long as the page. Cookies
 * are not kept, as in a browser that blocks them.
 */
export function provideStorage(): void {
  replaceIfDenied(window, "localStorage", memoryStorage());
  replaceIfDenied(window, "sessionStorage", memoryStorage());
  replaceIfDenied(document, "cookie", "");
}
