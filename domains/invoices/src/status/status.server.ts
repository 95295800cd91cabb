import { notFound } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { handleFile } from '@webgestor/files';
import { audit, handle, requireAnyOf, type SearchSource, type Work } from '@webgestor/server';
import { danfeOf } from '../danfe/danfe.server.ts';
import { inboxScreen } from '../inbox/inbox.contract.ts';
import { isCancelled, requireStored } from '../inbox/receive-invoice.server.ts';
import { launchScreen } from '../launch/launch.contract.ts';
import { recheckScreen } from '../recheck/recheck.contract.ts';
import { findInvoices, selectInvoices } from './find-invoices.server.ts';
import { awaitingScreen, statusContract, statusScreen } from './status.contract.ts';

const INVOICE_SCREENS = [launchScreen, inboxScreen, statusScreen, awaitingScreen, recheckScreen];

async function openStored(work: Work, key: string): ReturnType<typeof requireStored> {
  requireAnyOf(work.actor, INVOICE_SCREENS);
  return requireStored(work, key);
}

const BY_STATUS = { P: 'notLaunched', L: 'launched', T: 'all' } as const;

export const statusRoutes = [
  handle(statusContract.status, async ({ status = 'T', ...filter }, work) => {
    const { chave } = filter;
    requireAnyOf(work.actor, chave ? INVOICE_SCREENS : [statusScreen]);
    return {
      ...(await findInvoices(work, { ...filter, selection: chave ? 'launches' : BY_STATUS[status] })),
      cancelada: chave ? await isCancelled(work, chave) : false,
    };
  }),

  handle(statusContract.awaiting, (filter, work) => findInvoices(work, { ...filter, selection: 'awaitingStore' })),
  handle(statusContract.alerts, (_input, work) => findInvoices(work, { selection: 'cancelledAfterLaunch' })),

  handle(statusContract.read, async ({ chave }, work) => {
    requireAnyOf(work.actor, INVOICE_SCREENS);
    const [nota] = (await findInvoices(work, { selection: 'standing', chave })).retorno;
    if (!nota) throw notFound('Nota não encontrada.');
    const contas = await work.tx
      .selectFrom('contas_vigentes')
      .selectAll()
      .where('cab_nota_id', '=', nota.chave_id)
      .orderBy('contpag_vencimento')
      .orderBy('contas_pagar_id')
      .execute();
    const launch = await work.tx
      .selectFrom('notas')
      .select('duvidas')
      .where('cab_nota_id', '=', nota.chave_id)
      .executeTakeFirst();
    return { nota, contas, duvidas: launch?.duvidas ?? [] };
  }),

  handle(statusContract.original, ({ chave }, work) => openStored(work, chave)),
  handleFile(statusContract.xmlFile, async ({ chave }, work) => ({
    name: `${chave}-nfe.xml`,
    bytes: (await openStored(work, chave)).xml,
  })),
  handleFile(statusContract.danfe, async ({ chave }, work) => ({
    name: `danfe-${chave}`,
    pdf: await danfeOf(work.surroundings, (await openStored(work, chave)).xml, {
      cancelled: await isCancelled(work, chave),
    }),
  })),

  handle(statusContract.keep, async ({ chave }, work) => {
    const [launch] = await selectInvoices(work, { selection: 'cancelledAfterLaunch', chave });
    if (!launch) throw notFound('Esta nota não tem um alerta de cancelamento.');
    await work.tx.updateTable('notas_canceladas').set({ ciente_em: work.now }).where('chave', '=', chave).execute();
    const description = `Nota ${launch.nota_fiscal} de ${launch.emitente} mantida, embora cancelada pelo emitente`;
    await audit(work, {
      action: 'alterar',
      entity: 'notas',
      record: launch.chave_id!,
      storeId: launch.filial_id,
      description,
    });
    return { msg: 'O lançamento foi mantido.' };
  }),
];

export const invoiceSearch: SearchSource = {
  screen: statusScreen,
  parameter: 'nota',
  async find(work, nota, porPagina) {
    return (await selectInvoices(work, { selection: 'standing', nota, porPagina })).map((row) => ({
      id: row.chave,
      titulo: `Nota ${row.nota_fiscal} · ${row.emitente}`,
      detalhe: `${formatMoney(row.valor_total)}, ${row.chave_id ? 'lançada' : 'não lançada'} em ${row.fantasia}`,
    }));
  },
};
