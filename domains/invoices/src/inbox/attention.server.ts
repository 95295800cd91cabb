import { among, type Sql } from '@webgestor/database';
import type { AttentionSource, Tally, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { recheckScreen } from '../recheck/recheck.contract.ts';
import { inboxScreen } from './inbox.contract.ts';

export const waitingInvoices: AttentionSource = {
  assunto: 'notas',
  screen: inboxScreen,
  position: 40,
  counts: ['nota a lançar', 'notas a lançar'],
  detalhe: 'fora do estoque',
  icone: 'invoice',
  cor: 'blue',
  async find({ tx, actor }) {
    const { rows } = await sql<Tally>`
      select count(*) as quantidade, sum(valor_total) as valor
      from notas_recebidas r
      where ${among('filial_id', actor.storeIds)} and descartada_em is null
        and not exists (select from notas_vigentes n where n.chave = r.chave)`.execute(tx);
    return rows[0];
  },
};

async function launches({ tx, actor }: Work, test: Sql): Promise<Tally | undefined> {
  const { rows } = await sql<Tally>`
    select count(*) as quantidade, sum(valor_total) as valor
    from notas_vigentes n
    join notas_recebidas using (chave)
    where ${among('n.filial_id', actor.storeIds)} and ${test}`.execute(tx);
  return rows[0];
}

const toRecheck = { screen: recheckScreen, detalhe: 'em notas', icone: 'review', cor: 'orange' } as const;

export const doubtfulInvoices: AttentionSource = {
  ...toRecheck,
  assunto: 'notas_a_conferir',
  position: 41,
  counts: ['nota lançada a conferir', 'notas lançadas a conferir'],
  find: (work) => launches(work, sql`(duvidas <> '{}' or diferencas <> '{}')`),
};

/** The launches of an earlier release that no one has compared yet. The screen counts them above its list. */
export const uncomparedInvoices: AttentionSource = {
  ...toRecheck,
  assunto: 'notas_a_comparar',
  position: 42,
  counts: ['nota antiga a comparar', 'notas antigas a comparar'],
  find: (work) => launches(work, sql`regras_antigas and diferencas is null`),
};
