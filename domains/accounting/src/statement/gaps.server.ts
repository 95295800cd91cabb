import { groupBy, pluck, pluralise } from '@webgestor/contract';
import { decimal, formatMoney, monthOf, sum, type YearMonth } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { sumBy } from 'es-toolkit';
import { findGaps } from '../missing-numbers/find-gaps.server.ts';
import { nameMonths } from '../simples/estimate.server.ts';
import type { Books } from './read-books.server.ts';
import type { Scope, StatementRecord } from './statement-record.ts';
import type { Gap } from './statement.contract.ts';

const monthsOf = (rows: readonly { mes: YearMonth }[]): string => nameMonths([...new Set(pluck(rows, 'mes'))]);

const when = (isSo: boolean, assunto: Gap['assunto'], texto: () => string): Gap[] =>
  isSo ? [{ assunto, texto: texto() }] : [];

function taxGaps({ estimates }: Books): Gap[] {
  return [...groupBy(estimates, ({ company }) => company.raiz)].flatMap(([raiz, own]) => {
    const name = own[0]!.company.razao_social;
    const inOrder = own.toSorted((a, b) => a.mes.localeCompare(b.mes));
    const unknown = groupBy(
      inOrder.filter(({ falta }) => falta !== null),
      ({ regime }): Gap['assunto'] => (regime ? 'simples' : 'regime'),
    );
    const doubts = inOrder.find(({ ressalvas }) => ressalvas.length > 0)?.ressalvas ?? [];
    return [
      ...[...unknown].map(([assunto, months]) => ({
        assunto,
        raiz,
        texto: `Faltam os impostos de ${name} em ${monthsOf(months)}. ${months[0]!.falta}`,
      })),
      ...doubts.map((texto) => ({ assunto: 'simples' as const, raiz, texto })),
    ];
  });
}

function costGaps({ records, sold }: Books): Gap[] {
  const uncosted = sum(pluck(sold, 'sem_custo'));
  const blank = records.filter(({ linha, valor }) => linha === 'estimatedCost' && valor === null);
  const lost = records.filter(({ linha, valor }) => ['writeOffs', 'counts'].includes(linha) && valor === null);
  const outcome = (): string =>
    blank.length > 0
      ? `Sem vendas com custo que sirvam de base, o resultado de ${monthsOf(blank)} fica em branco.`
      : 'Ele foi estimado pela proporção do mês.';
  return [
    ...when(
      !uncosted.isZero() || blank.length > 0,
      'custo',
      () => `${formatMoney(uncosted)} de vendas não têm custo. ${outcome()} Lance as notas ou o estoque inicial.`,
    ),
    ...when(
      lost.length > 0,
      'estoque',
      () =>
        `Há baixas ou diferenças de contagem sem custo conhecido em ${monthsOf(lost)}. Elas não estão no resultado.`,
    ),
  ];
}

/** Typed bills for the tax that come to a fifth more than its estimate. One store may pay for its whole company. */
function taxBillGaps({ records, estimates }: Books, { storeIds }: Scope): Gap[] {
  const totalOf = (isWanted: (record: StatementRecord) => boolean) =>
    sum(records.flatMap((record) => (isWanted(record) ? (record.valor ?? []) : []))).negated();
  const billed = totalOf(({ linha, natureza }) => linha === 'repeated' && natureza === 'salesTax');
  const estimated = totalOf(({ origem }) => origem === 'imposto');
  const isWhole = estimates.every(({ company }) => company.lojas.every((id) => storeIds.includes(id)));
  return when(
    isWhole && billed.gt(estimated.times('1.2')),
    'guias',
    () =>
      `As guias de imposto lançadas somam ${formatMoney(billed)}, mas o resultado desconta a estimativa, ${formatMoney(estimated)}. Ou a receita não foi segregada, ou alguma guia é de outro imposto.`,
  );
}

async function numberGaps(tx: Database, { storeIds, dataI, dataF }: Scope): Promise<Gap[]> {
  const open = (await findGaps(tx, storeIds)).filter(
    ({ mes, justificativa }) => !justificativa && mes >= monthOf(dataI) && mes <= monthOf(dataF),
  );
  const missing = sumBy(open, ({ quantidade }) => quantidade);
  return when(
    missing > 0,
    'numeros',
    () =>
      `${pluralise(missing, 'número de cupom ou nota falta', 'números de cupons ou notas faltam')} em ${monthsOf(open)}, e pode haver vendas fora do resultado.`,
  );
}

/** What makes a statement less than true, each with what to do about it. */
export async function gapsOf(tx: Database, books: Books, scope: Scope): Promise<Gap[]> {
  const { records, sold, cards } = books;
  const selling = new Set(pluck(sold, 'mes'));
  const isBill = ({ chave }: StatementRecord): boolean => chave.startsWith('conta/');
  const spending = new Set(pluck(records.filter(isBill), 'mes'));
  const [unsold, unspent] = [
    records.filter(({ mes }) => !selling.has(mes)),
    sold.filter(({ mes }) => !spending.has(mes)),
  ];
  const feeless = cards.filter(({ sem_taxa }) => decimal(sem_taxa).gt(0));
  const unsure = records.filter(({ isUnsure }) => isUnsure);
  return [
    ...when(unsold.length > 0, 'vendas', () => `Não há vendas em ${monthsOf(unsold)}. Importe os XML dos cupons.`),
    ...(await numberGaps(tx, scope)),
    ...taxGaps(books),
    ...taxBillGaps(books, scope),
    ...when(
      feeless.length > 0,
      'taxas',
      () =>
        `Faltam as taxas de cartão de ${formatMoney(sum(pluck(feeless, 'sem_taxa')))} em vendas, em ${monthsOf(feeless)}.`,
    ),
    ...costGaps(books),
    ...when(
      unspent.length > 0,
      'despesas',
      () => `Nenhuma despesa, como aluguel ou salários, foi lançada para ${monthsOf(unspent)}.`,
    ),
    ...when(
      unsure.length > 0,
      'contas',
      () =>
        `${pluralise(unsure.length, 'conta')} entre as despesas (${formatMoney(sum(unsure.map(({ valor }) => valor!)).negated())}) pode${unsure.length > 1 ? 'm' : ''} repetir o imposto ou a taxa de cartão já calculados.`,
    ),
  ];
}
