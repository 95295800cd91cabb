import { pluck, pluralise } from '@webgestor/contract';
import { cleanTaxId, formatInstant, toLocalTime } from '@webgestor/core';
import { among, hasWords } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { assessInvoices, type Readiness } from '../inbox/readiness.server.ts';
import type { InvoiceRow } from './status.contract.ts';

/** Every launch, deleted ones too, and every invoice that has no standing launch. */
const INVOICES = sql`(
  select r.chave, r.filial_id, r.nota_fiscal, r.emitente, r.emissao, r.valor_total, v.*,
         c.chave is not null as cancelada, c.ciente_em
  from notas_recebidas r
  join (
    select n.chave as chave_da_nota, n.cab_nota_id as chave_id, n.data_lancamento, n.entrada, n.excluida_em,
           n.efeito, n.duvidas, p.operacao, p.motivo as resposta,
           case when p.operacao = 'lancamento' then 'P' else 'S' end as retorno, false as descartada
    from notas n left join notas_pendentes p using (cab_nota_id)
    union all
    select chave, null, null, null, null, null, null, null, null, 'N', descartada_em is not null from notas_recebidas i
    where not exists (select from notas_vigentes where chave = i.chave)
  ) v on v.chave_da_nota = r.chave
  left join notas_canceladas c on c.chave = r.chave
) invoices`;

const SELECTIONS = {
  all: sql`true`,
  notLaunched: sql`retorno <> 'S' and not descartada`,
  launched: sql`retorno = 'S'`,
  launches: sql`chave_id is not null`,
  inbox: sql`retorno = 'N' and not descartada`,
  /** Each invoice once. */
  standing: sql`excluida_em is null`,
  awaitingStore: sql`operacao is not null`,
  cancelledAfterLaunch: sql`chave_id is not null and excluida_em is null and cancelada and ciente_em is null`,
};

interface InvoiceQuery {
  selection: keyof typeof SELECTIONS;
  filial_id?: number | null;
  chave?: string;
  nota?: string;
  pagina?: number;
  porPagina?: number;
}

interface Found extends Pick<InvoiceRow, 'chave' | 'chave_id' | 'nota_fiscal' | 'emitente' | 'valor_total'> {
  filial_id: number;
  fantasia: string;
  fuso: string;
  emissao: Date;
  data_lancamento: Date | null;
  entrada: Date | null;
  excluida_em: Date | null;
  efeito: string | null;
  duvidas: string[] | null;
  retorno: InvoiceRow['retorno'];
  operacao: string | null;
  /** What the store said, when it could not do as it was asked. */
  resposta: string | null;
  descartada: boolean;
  cancelada: boolean;
  ciente_em: Date | null;
}

/** A whole number is found at any length. A key holds its issuer's CNPJ, so one test finds both. */
function matchesText(typed: string): RawBuilder<unknown> {
  const code = cleanTaxId(typed);
  const tests = [
    sql`ltrim(nota_fiscal, '0') = ltrim(${code}, '0')`,
    typed.length >= 3 && sql`starts_with(nota_fiscal, ${typed}) or ${hasWords(sql.ref('emitente'), typed)}`,
    code.length >= 11 && sql`strpos(chave, ${code}) > 0`,
  ];
  return sql`(${sql.join(tests.filter(Boolean), sql` or `)})`;
}

function matching({ actor }: Work, { selection, filial_id, chave, nota }: InvoiceQuery): RawBuilder<unknown> {
  const conditions = [
    SELECTIONS[selection],
    among('filial_id', actor.storeIds),
    filial_id && sql`filial_id = ${filial_id}`,
    chave && sql`chave = ${chave}`,
    nota && matchesText(nota),
  ];
  return sql.join(conditions.filter(Boolean), sql` and `);
}

/** The inbox goes oldest first, as it is to be launched. The other lists go newest first, with the inbox on top. */
export async function selectInvoices(work: Work, query: InvoiceQuery): Promise<Found[]> {
  const { selection, pagina = 1, porPagina = 20 } = query;
  const order =
    selection === 'inbox' ? sql`emissao, chave` : sql`data_lancamento desc, emissao desc, chave_id desc, chave`;
  const { rows } = await sql<Found>`
    select invoices.*, fantasia, fuso from ${INVOICES} join filiais using (filial_id) where ${matching(work, query)}
    order by ${order} limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(work.tx);
  return rows;
}

type Standing = Pick<InvoiceRow, 'situacao' | 'motivo'>;

function launchStanding(launch: Found): Standing {
  const { excluida_em, operacao, resposta, cancelada, ciente_em, fuso, efeito, duvidas } = launch;
  const awaited = resposta ? `A loja respondeu: ${resposta}` : 'Aguardando a confirmação da loja.';
  if (excluida_em)
    return {
      situacao: 'excluida',
      motivo: `Excluída em ${formatInstant(excluida_em, fuso)}.${operacao ? ` ${awaited}` : ''}`,
    };
  if (cancelada && !ciente_em)
    return {
      situacao: 'cancelada',
      motivo: 'O emitente cancelou esta nota, mas o estoque e as contas dela continuam valendo.',
    };
  if (operacao) return { situacao: 'pendente', motivo: awaited };
  const doubts = duvidas?.length ? `A conferir: ${pluralise(duvidas.length, 'dúvida')}.` : null;
  const said = [cancelada && 'Cancelada pelo emitente, e mantida.', efeito, doubts];
  return { situacao: 'lancada', motivo: said.filter(Boolean).join(' ') };
}

function inboxStanding(readiness: Readiness | undefined): Standing {
  if (!readiness) return { situacao: 'descartada', motivo: 'Retirada da lista de notas a lançar.' };
  return readiness.review
    ? { situacao: 'pronta', motivo: 'Pronta para lançar.' }
    : { situacao: 'atencao', motivo: readiness.obstacles.join(' ') };
}

/** One page of invoices, each with what holds it back. */
export async function findInvoices(work: Work, query: InvoiceQuery): Promise<{ retorno: InvoiceRow[]; total: number }> {
  const found = await selectInvoices(work, query);
  const all = await sql<{ total: number }>`
    select count(*) as total from ${INVOICES} where ${matching(work, query)}`.execute(work.tx);
  const waiting = found.filter(({ retorno, descartada }) => retorno === 'N' && !descartada);
  const assessed = await assessInvoices(work, pluck(waiting, 'chave'));

  const retorno = found.map((row): InvoiceRow => {
    const readiness = row.chave_id ? undefined : assessed.get(row.chave);
    return {
      ...row,
      ...(row.chave_id ? launchStanding(row) : inboxStanding(readiness)),
      emissao: toLocalTime(row.emissao, row.fuso).date,
      status_exclusao: row.excluida_em !== null,
      processada: row.resposta ? 'E' : row.chave_id && !row.operacao ? 'S' : 'N',
      precos: readiness?.prices ?? [],
    };
  });
  return { retorno, total: all.rows[0]!.total };
}
