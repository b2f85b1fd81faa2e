import { DISPOSED, failure } from "./error.js";

/**
 * A promise that also rejects when one of `signals` aborts. Bridges and the connection abort
 * theirs with the reason `DISPOSED`, which becomes an error that names `method`.
 */
export const abortable = <Value>(
  method: string,
  signals: AbortSignal[],
  run: (resolve: (value: Value) => void, reject: (error: unknown) => void) => void,
): Promise<Value> => {
  const signal = AbortSignal.any(signals);
  return new Promise<Value>((resolve, reject) => {
    const abort = (): void =>
      reject(signal.reason === DISPOSED ? failure(DISPOSED, method, "disposed.") : signal.reason);
    signal.onabort = abort;
    if (signal.aborted) abort();
    else run(resolve, reject);
  }).finally(() => (signal.onabort = null));
};
