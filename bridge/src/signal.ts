export type Listener<Value> = (value: Value) => void;
export type Unsubscribe = () => void;

function deliver<Value>(listener: Listener<Value>, value: Value): void {
  try {
    listener(value);
  } catch (error) {
    reportError(error);
  }
}

/** A value that is kept, so that a late listener still gets it. */
export class Signal<Value> {
  declare value: Value | undefined;
  readonly #listeners = new Set<Listener<Value>>();

  set(value: Value): void {
    this.value = value;
    // A copy: a listener added meanwhile has had this value replayed already.
    for (const listener of new Set(this.#listeners)) {
      if (this.#listeners.has(listener)) deliver(listener, value);
    }
  }

  listen(listener: Listener<Value>): Unsubscribe {
    // Wrapped, so that one function may be subscribed twice and removed once.
    const entry: Listener<Value> = (value) => listener(value);
    this.#listeners.add(entry);
    if (this.value) deliver(entry, this.value);
    return () => this.#listeners.delete(entry);
  }
}
