import { writeFileSync } from 'node:fs';
import { formatAccessKey } from '@webgestor/core';
import { PFX_PASSWORD, pfxOf } from '../support/certificates.ts';
import { barcode, BRANCH, HEAD_OFFICE, invoice, item, receipt } from '../support/documents.ts';
import { startSefaz, summaryOf } from '../support/sefaz.ts';
import { drive, expect, inDays, test, typeInto } from './panel.ts';

const daysAgo = (days) => ({ issuedAt: `${inDays(-days)}T09:00:00-03:00` });

function medicine(product, description, quantity, number, daysLeft) {
  const batches = [{ number, quantity: String(quantity), madeOn: inDays(-400), expiresOn: inDays(daysLeft) }];
  return item(product, quantity, '4.00', { description, pmc: '10.00', batches });
}

async function serveWith(page, program, files, settings) {
  await program.setUp();
  program.write(files, 'xml');
  await program.run(['import', 'xml', '--launch']);
  const panel = drive(page, (await program.serve(['serve'], settings)).url);
  await panel.visit('/');
  await panel.signIn();
  return panel;
}

test('what needs attention leads to expiring goods, which are marked down, written off, transferred and counted', async ({
  page,
  program,
}) => {
  const goods = [
    medicine(1, 'DIPIRONA 500MG', 20, 'A1', 25),
    medicine(2, 'LOSARTANA 50MG', 3, 'X9', -2),
    medicine(3, 'OMEPRAZOL 20MG', 30, 'C7', 150),
  ];
  const panel = await serveWith(page, program, [
    invoice(1, goods, daysAgo(20)),
    receipt(1, [item(3, 12, '10.00')], { issuer: BRANCH, ...daysAgo(5) }),
  ]);
  const { dialog, press, row } = panel;

  await test.step('Validades', async () => {
    await expect(page.getByRole('link', { name: /mais vendido em falta/ })).toContainText('40,00');
    await panel.look('attention');
    await page.getByRole('link', { name: /2 lotes vencem sem vender.*92,00/ }).click();
    await expect(row('X9')).toContainText('Vencido');
    await panel.look('expiry');

    await press('Remarcar', row('A1'));
    await panel.fill({ 'Preço de promoção': '6' });
    await panel.look('expiry-mark-down');
    await press('Salvar');
    await press('Salvar', dialog('Deseja salvar ?'));
    await page
      .getByRole('dialog')
      .filter({ hasText: 'vale também em Filial Manaus' })
      .getByRole('button')
      .last()
      .click();
    await expect(page.getByText(/Promoção de R\$\s6,00/)).toBeVisible();

    await press('Dar baixa', row('X9'));
    await panel.look('write-off');
    await panel.save();
    await expect(row('X9')).toHaveCount(0);

    await press('Transferir', row('A1'));
    await panel.choose('Destino', 'Filial Manaus');
    await press('Enviar');
    await expect(row('A1')).toHaveCount(0);
    await press('Rastrear lote');
    await page.keyboard.type('a1');
    await expect(dialog('Rastrear lote')).toContainText(/Filial Manaus.*Em trânsito/);
    await panel.look('recall');
    await page.keyboard.press('Escape');
  });

  await test.step('Transferências', async () => {
    await panel.open('Transferências');
    await page.getByRole('radiogroup').getByText('Sugestões').click();
    await expect(row('OMEPRAZOL')).toContainText('-12');
    await panel.look('transfer-suggestions');
    await press('Revisar e enviar');
    await typeInto(page.getByRole('combobox', { name: 'Incluir produto' }), 'omepra');
    await page.getByRole('option', { name: /OMEPRAZOL/ }).click();
    await dialog('Nova transferência').getByRole('gridcell', { name: '5', exact: true }).click();
    await page.keyboard.type('16');
    await page.keyboard.press('Enter');
    await panel.look('transfer-form');
    await press('Enviar');
    await expect(page.getByText(/Em trânsito: R\$\s144,00/)).toBeVisible();

    await page.getByRole('radiogroup').getByText('Todas').click();
    await row('64,00').dblclick();
    await expect(row('OMEPRAZOL')).toContainText('16 × C7');
    await panel.look('transfer');
    await press('Romaneio');
    const path = await page.locator('.pdf-preview').getAttribute('src');
    writeFileSync('.cache/screens/transfer.pdf', await (await page.request.get(new URL(path, page.url()).href)).body());
    await page.keyboard.press('Escape');
    await press('Receber');
    await press('Receber', dialog('Receber a transferência?'));
    await press('Fechar');
    await expect(row('64,00').filter({ hasText: 'Matriz' })).toContainText('Recebida');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await panel.look('transfers');
  });

  await test.step('Baixas de Estoque', async () => {
    await panel.open('Baixas de Estoque');
    await expect(row('LOSARTANA')).toContainText('12,00');
    await panel.look('write-offs');
    await press('Estornar', row('LOSARTANA'));
    await press('Estornar', dialog('Estornar a baixa?'));
    await expect(row('Estornada')).toContainText('LOSARTANA');
  });

  await test.step('Contagens', async () => {
    await panel.open('Contagens');
    await press('Nova contagem');
    await press('Começar');
    await page
      .getByRole('textbox', { name: 'Código de barras' })
      .pressSequentially(`12*${barcode(3)}\n555\n${barcode(3)}\n`);
    await expect(page.getByText('Nenhum produto tem o código de barras 555.')).toBeVisible();
    await expect(panel.figure('Diferenças')).toContainText(/Faltas1 un\. · R\$\s4,00/);
    await panel.look('count');
    await page.getByText('Não contados (1)').click();
    await row('LOSARTANA').locator('[col-id=quantidade]').click();
    await page.keyboard.type('5\n');
    await expect(panel.figure('Diferenças')).toContainText(/Sobras2 un\. · R\$\s8,00/);

    // A reading is a reading wherever the focus is: after a typed quantity, in a cell that is open, or on a button.
    await page.getByText('Contados (2)', { exact: true }).click();
    const counted = (name) => row(name).locator('[col-id=quantidade]');
    await counted('OMEPRAZOL').click();
    await page.keyboard.type(`10\n${barcode(3)}\n`);
    await expect(counted('OMEPRAZOL')).toHaveText('11');
    await counted('LOSARTANA').click();
    await page.keyboard.type(`${barcode(3)}\n`);
    await expect(counted('OMEPRAZOL')).toHaveText('12');
    await row('LOSARTANA').getByRole('button', { name: 'Tirar da contagem' }).focus();
    await page.keyboard.type(`${barcode(3)}\n`);
    await expect(counted('OMEPRAZOL')).toHaveText('13');
    await expect(counted('LOSARTANA')).toHaveText('5');
    // A quantity that is typed with no Enter is told from the reading by the pause between them.
    for (const [typed, scanned] of [
      ['200', '14'],
      ['5', '15'],
    ]) {
      await counted('LOSARTANA').click();
      await page.keyboard.type(typed);
      await page.waitForTimeout(500);
      await page.keyboard.type(`${barcode(3)}\n`);
      await expect(counted('OMEPRAZOL')).toHaveText(scanned);
      await expect(counted('LOSARTANA')).toHaveText(typed);
    }
    await counted('OMEPRAZOL').click();
    await page.keyboard.type('13\n');
    await expect(counted('OMEPRAZOL')).toHaveText('13');
    await press('Lançar');
    await panel.look('count-post');
    await press('Lançar', dialog(/Lançar a contagem/));
    await page.getByRole('link', { name: 'Voltar à lista' }).click();
    await expect(row('Loja inteira')).toContainText('Lançada');
  });
});

test('with a certificate, invoices come from SEFAZ, a summary is acknowledged, and a key is scanned', async ({
  page,
  program,
}) => {
  const sefaz = await startSefaz();
  const [first, second] = [1, 2].map((number) => invoice(number, [item(1, number, '150.00')], daysAgo(number)));
  const [scanned, expired] = [30, 100].map((days) => invoice(days, [item(1, 1, `${days}.00`)], daysAgo(days)));
  sefaz.documents[HEAD_OFFICE.cnpj] = [first.xml, summaryOf(second), summaryOf(expired)];
  sefaz.invoices.push(scanned);
  sefaz.documents[BRANCH.cnpj] = Array.from({ length: 40 }, () => null);
  sefaz.stateOf(BRANCH.cnpj).place = 40;
  const panel = await serveWith(page, program, [], sefaz.settings);
  const { press, row } = panel;

  await panel.open('Buscar NFe');
  await press('SEFAZ');
  await press('Enviar certificado');
  await panel
    .dialog('Certificado digital A1')
    .locator('input[type=file]')
    .setInputFiles({ name: 'a1.pfx', mimeType: 'application/x-pkcs12', buffer: pfxOf(HEAD_OFFICE) });
  await panel.fill({ 'Senha do certificado': 'errada' });
  await press('Salvar');
  await expect(page.getByText('A senha do certificado está errada.')).toBeVisible();
  await panel.fill({ 'Senha do certificado': PFX_PASSWORD });
  await press('Salvar');
  await press('Consultar agora');
  await press('OK', panel.dialog('Atenção'));
  await expect(row('Matriz').last()).toContainText('Em ordem.');
  await expect(row('Filial Manaus')).toContainText('40 documentos baixados por outro programa ainda faltam');
  await panel.look('sefaz-certificate');

  await panel.tab('Notas');
  await press('Manifestar', row('300,00'));
  await page.getByRole('radio', { name: 'Ciência da operação' }).check();
  await panel.look('sefaz-manifest');
  await press('Enviar à SEFAZ');
  await expect(row('300,00')).toContainText('Ciência da operação');

  await press('Buscar pela chave');
  await expect(panel.field('Chave de acesso')).toBeFocused();
  await page.keyboard.type(`${scanned.key.slice(0, 40)}\n`);
  await expect(page.getByText('A chave tem 44 caracteres, e esta tem 40')).toBeVisible();
  await panel.fill({ 'Chave de acesso': formatAccessKey(scanned.key) });
  await panel.look('sefaz-key');
  await page.keyboard.press('Enter');
  await press('Manifestar', row('30,00'));
  await expect(page.getByRole('radio', { name: 'Ciência da operação' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Confirmação da operação' }).check();
  await press('Enviar à SEFAZ');
  await panel.dialog('SEFAZ').getByText('Todas', { exact: true }).click();
  await expect(row('100,00')).toContainText('Prazo encerrado');
  await expect(row('100,00').getByRole('button')).toHaveCount(0);
  await panel.look('sefaz-invoices');
  await press('Buscar o XML', row('30,00'));
  await expect(page.getByText('Nota 30 de Distribuidora Horizonte recebida.')).toBeVisible();
  await press('Fechar');
  await expect(row('150,00')).toBeVisible();
  await expect(page.getByRole('button', { name: /SEFAZ · 1 sem XML/ })).toBeVisible();
  sefaz.stop();
});
