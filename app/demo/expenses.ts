import { groupBy } from '@webgestor/contract';
import { addDays, addMonths, addPercent, decimal, type IsoDate, startOfMonth } from '@webgestor/core';
import { defaultClassification, ensurePayees, insertBills, payBills } from '@webgestor/payables/server';
import type { Work } from '@webgestor/server';
import { type Chain, type ChainStore, SAMPLE_SIZE } from './chain.ts';
import { Random } from './random.ts';

interface Expense {
  code: string;
  payee: string;
  account: string;
  /** In reais a month, for a store of the sample's size, and by how many percent it varies. */
  amount: number;
  spread: number;
  /** Days from the start of the month that it belongs to. */
  dueAfter: number;
  /** Percent off for paying on time. */
  discount?: number;
  headOfficeOnly?: boolean;
  nonOperating?: boolean;
}

// Due days are spread over the month, so that any week has some.
const EXPENSES: Expense[] = [
  {
    code: 'ALU',
    payee: 'Imobiliária Sabiá',
    account: 'Aluguel e condomínio',
    amount: 2100,
    spread: 0,
    dueAfter: 9,
    discount: 3,
  },
  { code: 'FOL', payee: 'Folha de pagamento', account: 'Salários e encargos', amount: 5200, spread: 4, dueAfter: 35 },
  {
    code: 'LUZ',
    payee: 'Companhia Luz do Vale',
    account: 'Energia, água e internet',
    amount: 480,
    spread: 18,
    dueAfter: 21,
  },
  {
    code: 'AGU',
    payee: 'Águas do Planalto',
    account: 'Energia, água e internet',
    amount: 85,
    spread: 15,
    dueAfter: 16,
  },
  { code: 'NET', payee: 'Tucano Telecom', account: 'Energia, água e internet', amount: 129, spread: 0, dueAfter: 12 },
  {
    code: 'DAS',
    payee: 'Simples Nacional (DAS)',
    account: 'Impostos e taxas',
    amount: 3800,
    spread: 10,
    dueAfter: 49,
  },
  {
    code: 'CAR',
    payee: 'Colibri Locação de Maquininhas',
    account: 'Tarifas bancárias e de cartões',
    amount: 140,
    spread: 0,
    dueAfter: 31,
  },
  {
    code: 'LIM',
    payee: 'Brilho Serviços de Limpeza',
    account: 'Manutenção e limpeza',
    amount: 240,
    spread: 35,
    dueAfter: 26,
  },
  {
    code: 'CON',
    payee: 'Contábil Aroeira',
    account: 'Contabilidade e sistemas',
    amount: 890,
    spread: 0,
    dueAfter: 14,
    headOfficeOnly: true,
  },
  {
    code: 'PUB',
    payee: 'Gráfica Pitanga',
    account: 'Propaganda',
    amount: 450,
    spread: 40,
    dueAfter: 24,
    headOfficeOnly: true,
  },
  {
    code: 'JUR',
    payee: 'Cooperativa de Crédito Cedro',
    account: 'Outras despesas',
    amount: 380,
    spread: 3,
    dueAfter: 27,
    headOfficeOnly: true,
    nonOperating: true,
  },
];

/** A share of the bills is paid this many days late, which keeps some overdue. */
const DELAY = 12;
const BANK = 1;
const REFERENCE = 'Despesa mensal';

function monthsUntil(first: IsoDate, today: IsoDate): IsoDate[] {
  const months = [];
  for (let month = startOfMonth(first); month <= today; month = addMonths(month, 1)) months.push(month);
  return months;
}

function amountOf({ size }: Chain, store: ChainStore, { code, amount, spread }: Expense, month: IsoDate): string {
  const ofStore = new Random(`${code} ${store.index}`).between(85, 115);
  const ofMonth = 10_000 + new Random(`${code} ${store.index} ${month}`).between(-100 * spread, 100 * spread);
  return decimal(String(amount * ofStore * ofMonth * size.salesPerDay))
    .dividedBy(1_000_000 * SAMPLE_SIZE.salesPerDay)
    .toFixed(2);
}

/** Each month's running costs, from the chain's first. A bill that someone deleted does not come back. */
export async function billExpenses(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const { tx } = work;
  const { last } = await tx
    .selectFrom('contas_pagar')
    .select(({ fn }) => fn.max<IsoDate | null>('contpag_emissao').as('last'))
    .where('contpag_referencia', '=', REFERENCE)
    .executeTakeFirstOrThrow();
  const months = monthsUntil(last ? addMonths(last, 1) : addMonths(today, -chain.size.months), today);
  const usual = await defaultClassification(tx);
  if (months.length === 0 || !usual) return;

  const accounts = await tx.selectFrom('plano_contas').selectAll().execute();
  const payeeIds = await ensurePayees(
    work,
    EXPENSES.map(({ payee }) => ({ favorecido: payee, favorecido_documento: null })),
  );
  const rows = EXPENSES.flatMap((expense, index) => {
    const stores = chain.stores.filter((store) => store.index === 0 || !expense.headOfficeOnly);
    return stores.flatMap((store) =>
      months.map((month) => {
        const amount = amountOf(chain, store, expense, month);
        return {
          filial_id: store.filial_id,
          favorecido_id: payeeIds[index],
          estabelecimento_id: usual.estabelecimento_id,
          centro_custo_id: usual.centro_custo_id,
          plano_contas_id: (accounts.find(({ plano_contas }) => plano_contas === expense.account) ?? usual)
            .plano_contas_id,
          despesa_operacional: !expense.nonOperating,
          contpag_referencia: REFERENCE,
          contpag_num_doc: `${expense.code}${store.index + 1}-${month.slice(2, 4)}${month.slice(5, 7)}`,
          contpag_valor: amount,
          contpag_valor_antecipado: expense.discount ? addPercent(amount, `-${expense.discount}`).toFixed(2) : null,
          contpag_emissao: month,
          contpag_vencimento: addDays(month, expense.dueAfter),
          mes_refer: Number(month.slice(5, 7)),
          ano_refer: Number(month.slice(0, 4)),
        };
      }),
    );
  });
  await insertBills(
    work,
    rows.sort((a, b) => a.contpag_emissao.localeCompare(b.contpag_emissao)),
  );
}

/** Pays what fell due, unless a visitor made or touched it. */
export async function payWhatFellDue(work: Work, _chain: Chain, today: IsoDate): Promise<void> {
  const open = await work.tx
    .selectFrom('contas_vigentes')
    .select(['contas_pagar_id', 'contpag_vencimento', 'filial_id'])
    .where('contpag_valorpago', 'is', null)
    .where('contpag_referencia', 'is not', null)
    .where('conta_origem_id', 'is', null)
    .where('versao', '=', 1)
    .where('contpag_vencimento', '<', today)
    .execute();
  const byDay = groupBy(open, ({ contpag_vencimento, filial_id }) => {
    const isLate = (Number(contpag_vencimento.slice(8)) + filial_id) % 3 === 0;
    return addDays(contpag_vencimento, isLate ? DELAY : 0);
  });
  for (const [contpag_datapag, contas] of byDay)
    if (contpag_datapag < today) await payBills({ contas, contpag_datapag, banco_id: BANK }, work);
}
