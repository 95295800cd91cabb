interface Layer {
  content: Element;
  /** Where the focus returns. */
  opener: Element | null;
}

/** The dialogs that are open, the top one last. */
const layers: Layer[] = [];

/** A button loses the focus while it is busy, so the page's own `activeElement` would not tell who opened a dialog. */
let lastFocused: Element | null = null;
globalThis.document?.addEventListener('focusin', () => (lastFocused = document.activeElement));

/** A menu's item is gone once it is chosen, so the menu's button stands for it. */
function focusedControl(): Element | null {
  const menuButton = lastFocused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return menuButton ? document.getElementById(menuButton) : lastFocused;
}

const FIRST_FIELD = 'form input:not([type=hidden], [type=file], [readonly], :disabled)';

function focus(element: Element | null): void {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
}

/** The Enter that opened a dialog is still on its way, and would press the button that has just taken the focus. */
function ignoreKeyInFlight(content: Element): void {
  const ignore = (event: Event): void => event.preventDefault();
  content.addEventListener('keypress', ignore);
  content.addEventListener('keydown', () => content.removeEventListener('keypress', ignore), { capture: true });
}

/**
 * A ref for any element of a dialog. The dialog takes the focus in the same instant that it is drawn, so no key goes to
 * what lies behind it, and gives the focus back when it closes.
 */
export function holdFocus(inside: HTMLElement): () => void {
  const content = inside.closest('[role=dialog]')!;
  const layer = { content, opener: focusedControl() };
  layers.at(-1)?.content.setAttribute('inert', '');
  layers.push(layer);
  ignoreKeyInFlight(content);
  focus(
    content.querySelector('[data-autofocus]:not([hidden], :disabled)') ?? content.querySelector(FIRST_FIELD) ?? content,
  );

  return () => {
    const index = layers.indexOf(layer);
    layers.splice(index, 1);
    const above = layers[index];
    if (above) above.opener = layer.opener;
    else {
      layers.at(-1)?.content.removeAttribute('inert');
      focus(layer.opener);
    }
  };
}
