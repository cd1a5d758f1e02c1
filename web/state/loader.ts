/** What a load is given to work with. */
export interface Load {
  /** Aborted as soon as another load starts, or the reader cancels. */
  signal: AbortSignal;
  /** Reports the fraction of a long read that is done, or null while that is unknown. */
  progress(share: number | null): void;
}

/** Every load goes through here: a paste, a file, an example, a link or a lesson. The last wins. */
export class Loader {
  /** Set while a table is being read. */
  importing?: { progress: number | null };
  private current?: AbortController;
  private readonly changed: () => void;
  private readonly report: (error: unknown) => void;

  constructor(changed: () => void, report: (error: unknown) => void) {
    this.changed = changed;
    this.report = report;
  }

  get busy(): boolean {
    return this.current !== undefined;
  }

  /**
   * `fetch` changes nothing, and `apply` is called only if no other load has started since.
   * Resolves when this load is shown, has failed or has been superseded.
   */
  async load<Loaded>(
    fetch: (load: Load) => Loaded | Promise<Loaded>,
    apply: (loaded: Loaded) => void,
  ): Promise<void> {
    this.cancel();
    this.current = new AbortController();
    const { signal } = this.current;
    const progress = (share: number | null) => {
      if (signal.aborted) return;
      this.importing = { progress: share };
      this.changed();
    };
    const overtaken = new Promise<never>((_, reject) => signal.addEventListener("abort", reject));
    try {
      const loaded = await Promise.race([overtaken, (async () => fetch({ signal, progress }))()]);
      if (!signal.aborted) apply(loaded);
    } catch (error) {
      if (!signal.aborted) this.report(error);
    }
    if (!signal.aborted) this.cancel();
  }

  cancel(): void {
    this.current?.abort();
    this.current = this.importing = undefined;
    this.changed();
  }
}
