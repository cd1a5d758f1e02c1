import { AsyncDirective, directive } from "lit/async-directive.js";
import { type ChildPart, noChange } from "lit/html.js";

class InViewFirst extends AsyncDirective {
  private observer?: IntersectionObserver;
  private parent?: Element;
  private inView = true;
  private postponed?: () => unknown;

  render(inMotion: boolean, content: () => unknown) {
    this.postponed = inMotion && !this.inView ? content : undefined;
    return this.postponed ? noChange : content();
  }

  override update({ parentNode }: ChildPart, args: [boolean, () => unknown]) {
    if (!this.observer) {
      this.parent = parentNode as Element;
      this.observer = new IntersectionObserver((entries) => {
        this.inView = entries[entries.length - 1].isIntersecting;
        if (this.inView && this.postponed) this.setValue(this.render(false, this.postponed));
      });
      if (this.isConnected) this.reconnected();
    }
    return this.render(...args);
  }

  protected override reconnected(): void {
    if (this.parent) this.observer?.observe(this.parent);
  }

  protected override disconnected(): void {
    this.observer?.disconnect();
  }
}

/**
 * While `inMotion`, content whose parent is out of view stays as it was, and costs nothing.
 * The parent needs a box: one with `display: contents` is never in view.
 */
export const inViewFirst = directive(InViewFirst);
