/** True the first time that any copy of the shim asks for `part` in this window. */
export function claim(part: string): boolean {
  const key = Symbol.for(`allternit.shim.${part}`);
  return !(key in window) && Reflect.set(window, key, true);
}
