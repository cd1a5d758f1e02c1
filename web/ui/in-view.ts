// Directives that watch whether a part of the element is on the screen.
import { AsyncDirective, directive } from "lit/async-directive.js";
import { type ChildPart, type ElementPart, noChange } from "lit/html.js";

abstract class Watcher extends AsyncDirective {
  private observer?: IntersectionObserver;
  private element?: Element;

  /** Starts observing the element. Later calls do nothing. */
  protected watch(element: Element, threshold: number, tell: (inView: boolean) => void): void {
    if (this.observer) return;
    this.element = element;
    this.observer = new IntersectionObserver(
      (entries) => tell(entries[entries.length - 1].isIntersecting),
      { threshold },
    );
    if (this.isConnected) this.reconnected();
  }

  protected override reconnected(): void {
    if (this.element) this.observer?.observe(this.element);
  }

  protected override disconnected(): void {
    this.observer?.disconnect();
  }
}

class WhenSeen extends Watcher {
  render(_: () => void) {
    return noChange;
  }

  override update({ element }: ElementPart, [seen]: [() => void]) {
    // The threshold is above 0, since a panel's top edge may just touch the bottom of the first
    // screen.
    this.watch(element, 0.06, (inView) => inView && seen());
    return noChange;
  }
}

class InViewFirst extends Watcher {
  private inView = true;
  private postponed?: () => unknown;

  render(hurried: boolean, content: () => unknown) {
    this.postponed = hurried && !this.inView ? content : undefined;
    return this.postponed ? noChange : content();
  }

  override update({ parentNode }: ChildPart, args: [boolean, () => unknown]) {
    this.watch(parentNode as Element, 0, (inView) => {
      this.inView = inView;
      if (inView && this.postponed) this.setValue(this.render(false, this.postponed));
    });
    return this.render(...args);
  }
}

/** Calls back when its element comes into view. */
export const whenSeen = directive(WhenSeen);

/**
 * While `hurried`, content whose parent is out of view stays as it was, and costs nothing.
 * The parent needs a box: one with `display: contents` is never in view.
 */
export const inViewFirst = directive(InViewFirst);
