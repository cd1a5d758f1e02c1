/**
 * A browser may clear a site's storage when the disk is low, and Safari does so after some days
 * without a visit, unless it has agreed to keep that storage.
 */
export class Persistence {
  /** Whether the browser has declined, or cannot be asked. It is false until there is an answer. */
  refused = false;
  private asked = false;
  private readonly changed: () => void;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** Call this only once there is work to keep, because Firefox puts the question to the reader. */
  async request(): Promise<void> {
    if (this.asked) return;
    this.asked = true;
    // Plain http has no `navigator.storage`.
    this.refused = !(await globalThis.navigator?.storage?.persist?.().catch(() => false));
    this.changed();
  }
}
