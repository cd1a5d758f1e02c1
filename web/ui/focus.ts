/** Moves the focus, once the change that this event made has been drawn. */
export function focusSoon(event: Event, selector: string): void {
  const root = (event.target as Element).getRootNode() as ShadowRoot;
  const focus = () => {
    const element = root.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  };
  // The change asks for its frame in a microtask, and this has to come after it.
  queueMicrotask(() => requestAnimationFrame(focus));
}
