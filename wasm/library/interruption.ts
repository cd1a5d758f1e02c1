// An exception must not unwind through the core, which would leak its stack. So a callback keeps
// what it caught and returns false, the core gives up, and the same exception is thrown after it.
// It is stored and rethrown within one synchronous call, so engines can share this variable.
let caught: unknown;

export function interruptible<Args extends unknown[]>(callback?: (...args: Args) => void) {
  return (...args: Args): boolean => {
    try {
      callback?.(...args);
      return true;
    } catch (error) {
      caught = error;
      return false;
    }
  };
}

export function rethrowInterruption(): never {
  throw caught;
}
