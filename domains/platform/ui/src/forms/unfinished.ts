import { dialogs } from '../kit/dialogs.ts';

// Some of what is on screen is not in a form's values: text that a field could not read, a grid cell that is still
// being corrected, a row that was typed and not added. Each is marked in the page, so any form, on any machine, sees it.

const UNFINISHED = '[data-unfinished]:not(:disabled), .ag-cell-inline-editing input:invalid';

/** The props that mark an element. One that shows no error of its own gives a message. */
export function unfinished(isUnfinished: boolean, message = ''): { 'data-unfinished'?: string } {
  return isUnfinished ? { 'data-unfinished': message } : {};
}

/** The top dialog, or else the page. */
function inFront(): ParentNode {
  return document.querySelector('[aria-modal=true]:not([inert])') ?? document;
}

export function findUnfinished(within: ParentNode = inFront()): HTMLElement | null {
  return within.querySelector<HTMLElement>(UNFINISHED);
}

/** Whether all that was typed is in the values. If it is not, the user is taken to the first thing to finish. */
export function checkFinished(within?: ParentNode): boolean {
  const element = findUnfinished(within);
  if (!element) return true;
  (element.querySelector('input') ?? element).focus();
  if (element.dataset.unfinished) void dialogs.tell('Atenção', element.dataset.unfinished);
  return false;
}

/** The `onClick` of a button that uses fields and is not their form's submit. */
export function whenFinished(action: () => void): () => void {
  return () => void (checkFinished() && action());
}
