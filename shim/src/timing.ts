export function nextEvent(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve));
}

export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve));
}
