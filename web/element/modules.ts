// The parts of one element that load on demand, with their styles.
import { onDemand } from "../domain/failure.js";
import { adoptStyles } from "./styles.js";

type Load<Module = object> = () => Promise<Module>;

/** A module may export `styles`: the text of a style sheet, or a list of them. */
const stylesOf = ({ styles = [] }: { styles?: string | string[] }) => [styles].flat();

export class LazyModules {
  private readonly element: Element;
  private readonly arrived: () => void;
  private readonly report: (error: unknown) => void;
  /** Each module is known by the function that loads it. */
  private readonly modules = new Map<Load, object | "loading" | "failed">();

  constructor(element: Element, arrived: () => void, report: (error: unknown) => void) {
    this.element = element;
    this.arrived = arrived;
    this.report = report;
  }

  get anyIsLoading(): boolean {
    return [...this.modules.values()].includes("loading");
  }

  /** Starts the download on the first call, and gives undefined until it has succeeded. */
  get<Module extends object>(load: Load<Module>): Module | undefined {
    if (!this.modules.has(load)) this.start(load);
    const module = this.modules.get(load);
    return typeof module === "object" ? (module as Module) : undefined;
  }

  /** Starts the download if need be, and tells whether it has yet to succeed or fail. */
  isAwaiting(load: Load): boolean {
    return !this.get(load) && this.modules.get(load) === "loading";
  }

  /** Lets the modules that failed be tried again. False if there were none. */
  forgetFailures(): boolean {
    const failed = [...this.modules].filter(([, module]) => module === "failed");
    for (const [load] of failed) this.modules.delete(load);
    return failed.length > 0;
  }

  private start(load: Load): void {
    this.modules.set(load, "loading");
    onDemand(load()).then(
      (module) => {
        for (const text of stylesOf(module)) adoptStyles(this.element, text);
        this.modules.set(load, module);
        this.arrived();
      },
      (error) => {
        this.modules.set(load, "failed");
        this.report(error);
      },
    );
  }
}
