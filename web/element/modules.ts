// The parts of the element that load on demand, with their styles.
import { onDemand } from "../domain/failure.js";
import { adoptStyles } from "./styles.js";

export function lazyModules(
  element: Element,
  arrived: () => void,
  report: (error: unknown) => void,
) {
  const modules = new Map<unknown, object | undefined>();
  const failed: unknown[] = [];
  return {
    get<Module extends object>(load: () => Promise<Module>): Module | undefined {
      if (modules.has(load)) return modules.get(load) as Module | undefined;
      modules.set(load, undefined);
      onDemand(load()).then(
        (module) => {
          if ("styles" in module)
            for (const sheet of [module.styles].flat()) adoptStyles(element, sheet as string);
          modules.set(load, module);
          arrived();
        },
        (error) => {
          failed.push(load);
          report(error);
        },
      );
    },
    get arriving(): boolean {
      return [...modules].some(([load, module]) => !module && !failed.includes(load));
    },
    /** False if nothing had failed. */
    forgetFailures(): boolean {
      return failed.splice(0).filter((load) => modules.delete(load)).length > 0;
    },
  };
}
