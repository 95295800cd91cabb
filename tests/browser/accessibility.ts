import axe from 'axe-core';

const OPTIONS = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'],
  preload: false,
  // Describing every element that passes would take longer than checking them.
  resultTypes: ['violations'],
};

/** What axe finds wrong with the page as it stands, a line for each rule. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(async (options) => {
    const { violations } = await globalThis.axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
  }, OPTIONS);
}
