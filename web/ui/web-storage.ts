// Stores preferences, each tab's display settings and a learner's progress. The page works without
// them, so errors are ignored.
type Area = "localStorage" | "sessionStorage";

const prefix = "lsq.";

/** Merely reading `localStorage` throws in a browser that has storage turned off. */
function quietly<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export const recall = (area: Area, key: string) =>
  quietly(() => globalThis[area].getItem(prefix + key));

export const remember = (area: Area, key: string, value: string) =>
  quietly(() => globalThis[area].setItem(prefix + key, value));

/** Removes every key that begins with `start`. */
export function erase(area: Area, start = ""): void {
  quietly(() => {
    for (const key of Object.keys(globalThis[area]))
      if (key.startsWith(prefix + start)) globalThis[area].removeItem(key);
  });
}
