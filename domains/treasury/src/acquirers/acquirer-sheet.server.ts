import { groupBy, indexBy, notFound, pluck, pluralise, type RowResult } from '@webgestor/contract';
import { addDays, type CardMethod, daysBetween, formatTaxId, type IsoDate } from '@webgestor/core';
import { among, excluded, insertRows } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import { audit, canUseStore, handle, joinAreas, type Stored, type Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { cardsContract } from '../cards/cards.contract.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { redoDays } from '../takings/catch-up.server.ts';
import { nameOf, onDays, type StoreDay } from '../takings/load-takings.server.ts';
import { todayOf } from '../today.server.ts';
import { type AcquirerLine, acquirerRowReader, lineName, numberRepeats } from './acquirer-rows.ts';
import { acquirerSheet } from './acquirer-sheet.contract.ts';

const TOLD = [
  'parcelas',
  'minuto',
  'autorizacao',
  'modalidade',
  'bandeira',
  'bruto',
  'taxa',
  'antecipacao',
  'vencimento',
  'pago_em',
  'cancelada',
] as const;

type Sheet = Omit<Stored<'planilhas_adquirente'>, 'planilha_id'>;

function spanOf(lines: readonly AcquirerLine[]): { de: IsoDate; ate: IsoDate } {
  const days = [...new Set(pluck(lines, 'dia'))].sort();
  return { de: days[0]!, ate: days.at(-1)! };
}

/**
 * The days of which a sheet has every sale. One of sales covers both kinds of card on all its days. One of payments
 * reaches back by each method's own term, and its later instalments say nothing of their days' other sales.
 */
function coverageOf(lines: readonly AcquirerLine[]): { modalidade: CardMethod; de: IsoDate; ate: IsoDate }[] {
  const firsts = lines.filter(({ parcela, bruto }) => parcela <= 1 && !bruto.startsWith('-'));
  const sales = firsts.filter(({ parcela, pago_em }) => parcela === 0 && pago_em === null);
  const methodOf = ({ modalidade, dia, pago_em, vencimento }: AcquirerLine): CardMethod =>
    modalidade ?? (daysBetween(dia, pago_em ?? vencimento ?? addDays(dia, 30)) < 7 ? 'debito' : 'credito');
  const isCard = ({ modalidade }: AcquirerLine): boolean =>
    modalidade === null || ['credito', 'debito'].includes(modalidade);
  const paid = firsts.filter(({ parcela, pago_em }) => parcela > 0 || pago_em !== null);
  const sold = new Set(
    sales.flatMap((line): CardMethod[] => (isCard(line) ? ['credito', 'debito'] : [line.modalidade!])),
  );
  return [
    ...[...sold].map((modalidade) => ({ modalidade, ...spanOf(sales) })),
    ...[...groupBy(paid, methodOf)].map(([modalidade, own]) => ({ modalidade, ...spanOf(own) })),
  ];
}

function daysOf({ filial_id, primeiro_dia, ultimo_dia }: Sheet): StoreDay[] {
  const length = daysBetween(primeiro_dia, ultimo_dia) + 1;
  return Array.from({ length }, (_, index) => ({ filial_id, dia: addDays(primeiro_dia, index) }));
}

/** What an older sheet lacks, or said before a sale was paid or cancelled, does not undo what is known. */
function merged(line: AcquirerLine, known: AcquirerLine | undefined): AcquirerLine {
  if (!known) return line;
  if (known.pago_em && !line.pago_em && !line.cancelada) return known;
  const kept = TOLD.map((name) => [name, line[name] ?? known[name]] as const);
  return { ...line, ...Object.fromEntries(kept), cancelada: line.cancelada || known.cancelada };
}

async function storeLines(work: Work, all: readonly AcquirerLine[], changed: readonly AcquirerLine[]): Promise<void> {
  const { tx, now } = work;
  const sheets = [...groupBy(all, ({ filial_id }) => filial_id)].map(([filial_id, lines]): Sheet => {
    const { de, ate } = spanOf(lines);
    return { filial_id, importada_em: now, primeiro_dia: de, ultimo_dia: ate, cobertura: coverageOf(lines) };
  });
  const stored = await insertRows(tx, 'planilhas_adquirente', sheets).returning(['filial_id', 'planilha_id']).execute();
  const sheetOf = new Map(stored.map(({ filial_id, planilha_id }) => [filial_id, planilha_id]));
  const rows = changed.map(({ filial_id, ...line }) => ({ filial_id, ...line, planilha_id: sheetOf.get(filial_id)! }));
  await insertRows(tx, 'linhas_adquirente', rows)
    .onConflict((conflict) =>
      conflict.columns(['filial_id', 'dia', 'codigo', 'parcela']).doUpdateSet(excluded(...TOLD)),
    )
    .execute();
  await redoDays(work, sheets.flatMap(daysOf));
}

const importer = serveSheet({
  kind: acquirerSheet,
  entity: 'linhas_adquirente',
  async plan(work, rows, { filial_id }) {
    const { tx, actor } = work;
    await lockTreasury(tx);
    const stores = indexBy(await allStores(tx), ({ cnpj }) => cnpj);
    const read = acquirerRowReader(await todayOf(work));
    const results: RowResult[] = [];
    const accepted: { result: RowResult; line: AcquirerLine }[] = [];
    for (const { line: linha, values } of rows) {
      const { cnpj, nsu, autorizacao } = values;
      const storeId = cnpj ? stores.get(cnpj)?.filial_id : filial_id;
      const line =
        storeId && canUseStore(actor, storeId)
          ? read(values, storeId)
          : { column: 'cnpj' as const, reason: `O CNPJ ${formatTaxId(cnpj!)} não é de uma loja sua.` };
      const result: RowResult = { linha, registro: nsu ?? autorizacao ?? 'Sem número', situacao: 'igual' };
      results.push(result);
      if (!('reason' in line)) accepted.push({ result, line });
      else
        Object.assign(
          result,
          { msg: line.reason },
          line.column && { situacao: 'recusado', coluna: acquirerSheet.columns[line.column].title },
        );
    }

    const lines = pluck(accepted, 'line');
    numberRepeats(lines);
    const stored =
      await sql<AcquirerLine>`select * from ${onDays(uniqBy(lines, nameOf), sql`linhas_adquirente`)} told`.execute(tx);
    const known = indexBy(stored.rows, lineName);
    const changed = new Map<string, AcquirerLine>();
    const seen = new Map<string, number>();
    for (const { result, line } of accepted) {
      const name = lineName(line);
      if (seen.has(name) && !line.cancelada) {
        Object.assign(result, {
          situacao: 'recusado',
          coluna: 'NSU',
          msg: `Repete a venda da linha ${seen.get(name)}.`,
        });
        continue;
      }
      seen.set(name, result.linha);
      const before = changed.get(name) ?? known.get(name);
      const after = merged(line, before);
      if (before && TOLD.every((field) => before[field] === after[field])) continue;
      changed.set(name, { ...line, ...Object.fromEntries(before ? TOLD.map((field) => [field, after[field]]) : []) });
      result.situacao = before ? 'alterado' : 'criado';
      if (after.cancelada) result.msg = 'Venda cancelada: não será paga.';
    }
    return { results, apply: () => storeLines(work, lines, [...changed.values()]) };
  },
});

const listSheets = handle(cardsContract.sheets, async ({ filial_id }, { tx, actor }) => ({
  lista: await tx
    .selectFrom('planilhas_adquirente as p')
    .innerJoin('filiais as f', 'f.filial_id', 'p.filial_id')
    .select(['planilha_id', 'fantasia', 'fuso', 'importada_em', 'primeiro_dia', 'ultimo_dia'])
    .select(
      sql<number>`(
        select count(*) from linhas_adquirente l
        where l.filial_id = p.filial_id and l.dia between primeiro_dia and ultimo_dia and l.planilha_id = p.planilha_id)`.as(
        'linhas',
      ),
    )
    .where(among('p.filial_id', filial_id ? [filial_id] : actor.storeIds))
    .orderBy('planilha_id', 'desc')
    .limit(20)
    .execute(),
}));

const removeSheet = handle(cardsContract.removeSheet, async ({ planilha_id }, work) => {
  const { tx, actor } = work;
  await lockTreasury(tx);
  const sheet = await tx
    .deleteFrom('planilhas_adquirente')
    .where('planilha_id', '=', planilha_id)
    .where(among('filial_id', actor.storeIds))
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound());
  const { filial_id, primeiro_dia, ultimo_dia } = sheet;
  const { numDeletedRows } = await tx
    .deleteFrom('linhas_adquirente')
    .where((row) => row.and({ filial_id, planilha_id }))
    .executeTakeFirstOrThrow();
  await redoDays(
    work,
    daysOf({ ...sheet, primeiro_dia: addDays(primeiro_dia, -1), ultimo_dia: addDays(ultimo_dia, 1) }),
  );
  const description = `Planilha excluída, com ${pluralise(Number(numDeletedRows), 'linha')}.`;
  await audit(work, { action: 'excluir', entity: 'linhas_adquirente', storeId: filial_id, description });
  return { msg: description };
});

export const acquirerSheetArea = joinAreas(importer, { routes: [listSheets, removeSheet] });
