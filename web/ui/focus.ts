/** Moves the focus, once the change that this event made has been drawn. */
export function focusSoon(event: Pick<Event, "target">, selector: string): void {
  const root = (event.target as Element).getRootNode() as ShadowRoot;
  const focus = () => {
    const element = root.querySelector<HTMLElement>(selector);
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
  };
  // The change requests its frame in a microtask, and this callback has to run after that frame's.
  queueMicrotask(() => requestAnimationFrame(focus));
}
