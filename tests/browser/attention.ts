import { expect } from './panel.ts';

/** Opens each line of "Precisa de atenção", and finds a list of as many rows as the line counts. */
export async function openEachAttentionLine(page, panel) {
  const lines = page.getByRole('region', { name: 'Precisa de atenção' }).getByRole('link');
  await panel.open('Principal');
  await expect(lines.first()).toBeVisible();
  for (const title of await lines.locator('.mantine-NavLink-label').allTextContents()) {
    const [count] = title.split(' ');
    await lines.filter({ has: page.getByText(title, { exact: true }) }).click();
    await expect(
      page.getByText(new RegExp(`(^|\\s)${count} (registros?$|produtos?, R\\$)`)).first(),
      title,
    ).toBeVisible();
    await page.goBack();
  }
}
