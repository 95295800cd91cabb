import { writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { AREAS } from '@webgestor/app/server';
import { addDays, toLocalTime } from '@webgestor/core';
import { ADMINISTRATOR } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { accessibilityFaults } from './accessibility.ts';
import { expectToFit, expectWholeFigures } from './clipping.ts';
import { addJitter } from './jitter.ts';
import { stepOnlyAtRest } from './rest.ts';

export const SCREENS = AREAS.screens;

/** The date at the head office, some days from now. */
export const inDays = (days) => addDays(toLocalTime(new Date(), 'America/Sao_Paulo').date, days);

/** The browser logs every refusal's status as an error, and journeys provoke those on purpose. */
const REFUSAL = /^Failed to load resource: the server responded with a status of 4\d\d/;

/** Replaces a field's text as a person does: selects it, and types key by key. */
export async function typeInto(field, text) {
  const { keyboard } = field.page();
  await field.selectText();
  await (text === '' ? keyboard.press('Backspace') : keyboard.type(text));
}

/** What a user does with the panel at `url`. */
export function drive(page, url) {
  const dialog = (name) => page.getByRole('dialog', { name, exact: true });
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  /** A field by its whole label, in the top dialog if there is one. */
  const field = (label) =>
    page
      .getByLabel(new RegExp(`^${label}( \\*)?$`))
      .and(page.locator('input, textarea'))
      .last();
  return {
    dialog,
    press,
    visit: (path) => page.goto(new URL(path, url).href),
    async open(title) {
      const menu = page.getByRole('navigation', { name: 'Menu' });
      const { group } = SCREENS.find((screen) => screen.title === title);
      await expect(menu).toBeVisible();
      for (const closed of await menu.getByRole('button', { name: group, expanded: false }).all()) await closed.click();
      await menu.getByRole('link', { name: title, exact: true }).click();
      await expect(page.locator('main h1')).toBeVisible();
    },
    row: (text) => page.getByRole('row').filter({ hasText: text }),
    figure: (name) => page.getByRole('group', { name, exact: true }),
    upload: (files) =>
      page
        .locator('input[type=file]')
        .first()
        .setInputFiles(
          files.map(({ name, bytes }) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) })),
        ),

    tab: (name) => page.getByRole('tab', { name }).click(),

    field,

    async fill(values) {
      for (const [label, value] of Object.entries(values)) await typeInto(field(label), value);
    },

    async save() {
      const saved = page.waitForResponse((response) => response.request().method() !== 'GET' && response.ok());
      await press('Salvar');
      await press('Salvar', dialog('Deseja salvar ?'));
      await saved;
      await expect(page.locator('button[data-loading]')).toHaveCount(0);
    },

    async choose(label, option) {
      await page.getByRole('combobox', { name: label }).last().click();
      await page.getByRole('option', { name: option }).click();
    },

    async signIn({ cpf, senha } = ADMINISTRATOR) {
      await expect(page.getByRole('heading', { name: 'Entrar' })).toBeVisible();
      await page.getByRole('textbox', { name: 'CPF' }).pressSequentially(cpf);
      await typeInto(page.getByLabel('Senha', { exact: true }), senha);
      await page.keyboard.press('Enter');
    },

    async userMenu(name) {
      await press('Menu do usuário');
      await page.getByRole('menuitem', { name }).click();
    },

    /** Checks the screen with axe and for clipped figures, and keeps a picture of it in `.cache/screens`. */
    async look(name) {
      await expect(page.locator('[aria-busy=true], .mantine-Skeleton-root, [aria-label=Carregando]')).toHaveCount(0);
      await page.screenshot({ path: `.cache/screens/${name}.png`, animations: 'disabled', caret: 'initial' });
      expect(await accessibilityFaults(page)).toEqual([]);
      await expectWholeFigures(page);
    },

    fits: () => expectToFit(page),
  };
}

/** Opens a PDF in the panel's viewer, keeps the file beside the screens' pictures, and closes the viewer. */
export async function keepPdf(page, open, name) {
  await open();
  const path = await page.getByRole('link', { name: 'Baixar' }).getAttribute('href');
  const bytes = await (await page.request.get(new URL(path, page.url()).href)).body();
  expect(bytes.subarray(0, 5).toString()).toBe('%PDF-');
  writeFileSync(`.cache/screens/${name}.pdf`, bytes);
  await page.keyboard.press('Escape');
}

export const test = base.extend({
  /** Fails the journey on any console error. It needs the program, so that the check comes before the server stops. */
  page: async ({ page, program: _program }, use) => {
    const errors = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && !REFUSAL.test(message.text()) && errors.push(message.text()),
    );
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    if (process.env.JITTER) await addJitter(page, Number(process.env.JITTER));
    await stepOnlyAtRest(page);
    await use(page);
    expect(errors).toEqual([]);
  },

  /** The built program, with nothing in it yet. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  program: async ({}, use, { project }) => {
    const program = await install({ embedded: project.name === 'embedded' });
    await use(program);
    await program.remove();
  },

  /** A new network with two stores, served, with its administrator signed in. */
  panel: async ({ page, program }, use) => {
    const server = await (await program.setUp()).serve();
    const panel = drive(page, server.url);
    await panel.visit('/');
    await panel.signIn();
    await expect(page).toHaveURL(/admin\/principal$/);
    await use({ ...panel, server });
  },
});

export { expect };
