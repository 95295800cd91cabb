import { expect } from '@playwright/test';

const WIDTHS = [1280, 390, 1366];

/** Runs in the page. Lists the figures that are cut short, broken in two, or that spill out of their card. */
function clippedFigures() {
  const FIGURE = /^[-+−(]?(R\$\s)?-?\d[\d.,/: ]*%?\)?$|R\$\s-?\d/;
  const ONE_FIGURE = /^-?(R\$\u00a0)?[\d.]+,\d+%?$/;
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!/\d/.test(data) || parent.closest('svg') || !parent.checkVisibility({ visibilityProperty: true })) continue;
    // In a grid, a text column may be cut short even where it holds digits.
    if (!parent.closest('.figure, .tabular') && (parent.closest('[col-id]') || !FIGURE.test(data.trim()))) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const place = () =>
      `${parent.closest('[aria-label]')?.ariaLabel ?? document.title} ${parent.closest('[col-id]')?.getAttribute('col-id') ?? ''}`.trim();
    if (ONE_FIGURE.test(data.trim()) && new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
      faults.push(`"${data.trim()}" is broken over two lines in ${place()}`);
    for (let box = parent; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (['auto', 'scroll'].includes(style.overflowX) || box.clientWidth === 1) break;
      if (style.overflowX === 'visible' && !box.matches('.ag-cell, .mantine-Paper-root')) continue;
      const { left, right } = box.getBoundingClientRect();
      const padding = style.textOverflow === 'ellipsis' ? parseFloat(style.paddingRight) : 0;
      if (text.left < left - 0.5 || text.right > right - padding + 0.5) {
        faults.push(`"${data.trim()}" is clipped in ${place()}`);
        break;
      }
      if (box.matches('.ag-cell') || style.position === 'fixed') break;
    }
  }
  return faults;
}

/** Runs in the page. Lists what has to be scrolled to and should not: the page, a dialog, or a grid's essentials. */
function hiddenParts() {
  const faults = [];
  for (const each of [document.documentElement, ...document.querySelectorAll('[role=dialog], .form-tab')])
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${each.role ?? 'the page'} scrolls sideways`);
  for (const grid of document.querySelectorAll('.data-grid')) {
    const viewport = grid.querySelector('.ag-grid-viewport');
    if (!viewport?.checkVisibility()) continue;
    const scrolls = viewport.scrollWidth > viewport.clientWidth + 1;
    if (scrolls && !grid.querySelector('.ag-grid-pinned-left-cells .cell-name'))
      faults.push(`${grid.ariaLabel} scrolls away from its names`);
    const main = grid.querySelector('.cell-main')?.getBoundingClientRect();
    if (innerWidth < 576 && main && main.right + viewport.scrollLeft > viewport.getBoundingClientRect().right + 1)
      faults.push(`${grid.ariaLabel} has its main figure out of sight`);
  }
  return faults;
}

export const layoutFaults = async (page) => [
  ...(await page.evaluate(clippedFigures)),
  ...(await page.evaluate(hiddenParts)),
];

/** Runs in the page. A new width takes a frame to be seen, one to be fitted and one to be drawn. */
async function threeFrames() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}

/** Fails on a figure that is clipped at the window's width. */
export async function expectWholeFigures(page) {
  await expect.poll(() => page.evaluate(clippedFigures), { message: 'clipped figures' }).toEqual([]);
}

/** Fails on a clipped figure or a hidden part, on a phone and on two monitors. The window ends as it was. */
export async function expectToFit(page) {
  const size = page.viewportSize();
  for (const width of [...WIDTHS.filter((each) => each !== size.width), size.width]) {
    await page.setViewportSize({ ...size, width });
    await page.evaluate(threeFrames);
    await expect.poll(() => layoutFaults(page), { message: `the layout at ${width} px` }).toEqual([]);
  }
}
