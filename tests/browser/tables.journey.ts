import { invoice, item } from '../support/documents.ts';
import { layoutFaults } from './clipping.ts';
import { expect, test } from './panel.ts';

test('a large chain’s figures are whole, and a phone shows each with its name', async ({ page, panel }) => {
  const cell = (column) => page.locator(`[row-id="1"] [col-id="${column}"]`);
  await panel.open('Entrada de NF-e');
  await panel.upload([invoice(1, [item(1, 98765, '4321.98', { pmc: '9876.54' })])]);
  await expect(cell('total')).toHaveText('426.860.354,70');
  await panel.fits();

  await test.step('the check sees a figure that is cut, in a cell or in a card', async () => {
    const narrowing = await page.evaluateHandle(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`.ag-cell[col-id=total] { max-width: 90px }
        main p { width: 40px; overflow: hidden; white-space: nowrap }`);
      document.adoptedStyleSheets = [sheet];
      return sheet;
    });
    const faults = await layoutFaults(page);
    expect(faults).toContain('"426.860.354,70" is clipped in Itens da nota total');
    expect(faults).toContainEqual(expect.stringMatching(/^"R\$\s426\.860\.354,70" is clipped/));
    await narrowing.evaluate((sheet) => sheet.replaceSync('main { min-width: 2000px }'));
    expect(await layoutFaults(page)).toContain('the page scrolls sideways');
    await narrowing.evaluate((sheet) => sheet.replaceSync(''));
  });

  await test.step('on a phone the name stays while the other columns pass', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await cell('name').scrollIntoViewIfNeeded();
    for (const column of ['name', 'price']) await expect(cell(column)).toBeInViewport({ ratio: 0.99 });
    await cell('markup').scrollIntoViewIfNeeded();
    for (const column of ['name', 'markup']) await expect(cell(column)).toBeInViewport({ ratio: 0.99 });
  });

  await test.step('on a phone a report’s form takes the place of the list', async () => {
    await panel.visit('admin/relatorios');
    const reports = page.getByRole('navigation', { name: 'Relatórios' });
    await reports.locator('button[aria-current]').last().click();
    await expect(reports).toBeHidden();
    await expect(page.getByRole('heading', { level: 2 }).first()).toBeInViewport();
    await panel.fits();
    await panel.press('Todos os relatórios');
    await expect(reports).toBeVisible();
  });
});
