/**
 * Runs `action` where the browser would run the default action of an event: after the View's last
 * listener, also one that stops propagation, and only if none prevented it.
 */
export function onDefaultAction<Type extends keyof WindowEventMap>(
  type: Type,
  action: (event: WindowEventMap[Type], path: EventTarget[]) => void,
): void {
  const follow = (event: WindowEventMap[Type]): void => {
    const path = event.composedPath();
    const done = new AbortController();
    const finish = (passing: Event): void => {
      if (passing !== event || !(event.cancelBubble || event.currentTarget === window)) return;
      if (!event.defaultPrevented) action(event, path);
    };
    // Added while the event is on its way down, so each is the last listener of its target.
    for (const target of path) target.addEventListener(type, finish, { signal: done.signal });
    setTimeout(() => done.abort());
  };
  addEventListener(type, follow, true);
}
