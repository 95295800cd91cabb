import {
  AWARENESS,
  DAYS_TO_CONCLUDE,
  eventDeadline,
  type EventHistory,
  nextEventSequence,
  RECIPIENT_EVENT_TYPES,
  toLocalTime,
} from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { type AddressedInvoice, CONFIRMATION, sefazContract } from './sefaz.contract.ts';

export interface KnownInvoice extends Omit<AddressedInvoice, 'prazo' | 'prazo_em' | 'eventos_possiveis'> {
  filial_id: number;
  /** The issue, where the authorisation's time is unknown. It is never later. */
  autorizada_em: Date;
  sequencias: EventHistory['sequences'] | null;
}

/**
 * Every invoice that is addressed to these stores and not cancelled, whether its XML has come or only its summary. A
 * conclusive event with no time cannot be placed among the others, so it is never taken for the one that counts.
 */
function addressedTo(storeIds: readonly number[]): RawBuilder<unknown> {
  return sql`(
    select known.*, fantasia, fuso, ltrim(substr(chave, 26, 9), '0') as nota_fiscal,
      (select evento from manifestacoes m
       where m.chave = known.chave and (instante is not null or evento = ${AWARENESS})
       order by evento = ${AWARENESS}, instante desc, ordem desc limit 1) as evento
    from (
      select chave, r.filial_id, r.emitente, r.emissao, r.valor_total, true as tem_xml,
        coalesce(r.autorizada_em, s.autorizada_em, r.emissao) as autorizada_em
      from notas_recebidas r left join resumos_nfe s using (chave)
      union all
      select chave, filial_id, emitente, emissao, valor_total, false, coalesce(autorizada_em, emissao)
      from resumos_nfe s
      where not exists (select from notas_recebidas r where r.chave = s.chave)) known
    join filiais using (filial_id)
    where ${among('filial_id', storeIds)}
      and not exists (select from notas_canceladas c where c.chave = known.chave)) invoices`;
}

const SEQUENCES = sql`(
  select json_object_agg(evento, highest) from (
    select evento, max(sequencia) as highest from manifestacoes m where m.chave = invoices.chave group by evento) sent
  ) as sequencias`;

/** Those of these invoices that are addressed to the stores, from the oldest. */
export async function findAddressed(
  database: Database,
  storeIds: readonly number[],
  keys: readonly string[],
): Promise<KnownInvoice[]> {
  const { rows } = await sql<KnownInvoice>`
    select *, ${SEQUENCES} from ${addressedTo(storeIds)}
    where ${among('chave', keys)} order by emissao, chave`.execute(database);
  return rows;
}

export const nameOf = ({ nota_fiscal, emitente }: KnownInvoice): string => `Nota ${nota_fiscal} de ${emitente}`;

export function historyOf({ autorizada_em, evento, sequencias }: KnownInvoice): EventHistory {
  return { authorisedAt: autorizada_em, standing: evento, sequences: sequencias ?? {} };
}

function withChoices(invoice: KnownInvoice, { now }: Work): AddressedInvoice {
  const isOpen = invoice.evento === null || invoice.evento === AWARENESS;
  const prazo_em = isOpen ? eventDeadline(invoice.autorizada_em, CONFIRMATION) : null;
  return {
    ...invoice,
    prazo_em,
    prazo: prazo_em && toLocalTime(prazo_em, invoice.fuso).date,
    eventos_possiveis: RECIPIENT_EVENT_TYPES.filter(
      (event) => typeof nextEventSequence(historyOf(invoice), event, now) === 'number',
    ),
  };
}

export const listAddressed = handle(
  sefazContract.invoices,
  async ({ ver = 'resumos', pagina = 1, porPagina = 10 }, work) => {
    const { tx, actor, now } = work;
    const daysAgo = (days: number): Date => new Date(now.getTime() - days * 86_400_000);
    const abertas = sql`(evento is null or evento = ${AWARENESS})`;
    const resumos = sql`not tem_xml and autorizada_em >= ${daysAgo(DAYS_TO_CONCLUDE)} and ${abertas}`;
    const matching = sql`
      ${addressedTo(actor.storeIds)}
      where emissao > ${daysAgo(180)} and ${{ resumos, abertas, todas: sql`true` }[ver]}`;
    const page = await sql<KnownInvoice>`
      select *, ${SEQUENCES} from ${matching}
      order by emissao desc, chave limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(tx);
    const count = await sql<{ total: number }>`select count(*) as total from ${matching}`.execute(tx);
    return { lista: page.rows.map((invoice) => withChoices(invoice, work)), total: count.rows[0]!.total };
  },
);
