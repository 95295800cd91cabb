import { among } from '@webgestor/database';
import type { AttentionSource, Tally } from '@webgestor/server';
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

/** Launches with doubts or differences, and those of an earlier release that no one has compared yet. */
export const doubtfulInvoices: AttentionSource = {
  assunto: 'notas_a_conferir',
  screen: recheckScreen,
  position: 41,
  counts: ['nota lançada a conferir', 'notas lançadas a conferir'],
  detalhe: 'em notas',
  icone: 'review',
  cor: 'orange',
  async find({ tx, actor }) {
    const { rows } = await sql<Tally>`
      select count(*) as quantidade, sum(valor_total) as valor
      from notas_vigentes n
      join notas_recebidas using (chave)
      where ${among('n.filial_id', actor.storeIds)}
        and (duvidas <> '{}' or coalesce(diferencas <> '{}', regras_antigas))`.execute(tx);
    return rows[0];
  },
};
