import { notFound, pluck, refusal, SAVED } from '@webgestor/contract';
import { addDays, decimal, formatDate, formatMoney, type IsoDate, type Oddity, sum } from '@webgestor/core';
import { hasWords } from '@webgestor/database';
import { type Area, type AttentionSource, audit, handle, type SearchSource, type Work } from '@webgestor/server';
import { requireEveryStore } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { postTypedEntry, reverseTypedEntry, settlementsOf } from '../accounts/entries.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { catchUpBrowsing, handleCaughtUp } from '../takings/catch-up.server.ts';
import { checkTypedDay, todayOf } from '../today.server.ts';
import { type PayerMonth, payerMonths } from './payer-months.server.ts';
import { CONTEST_WARNING_DAYS, payersContract, payersScreen } from './payers.contract.ts';

const isOpen = ({ situacao }: PayerMonth): boolean => situacao !== 'encerrado' && situacao !== 'anterior';

function lapsesSoon(today: IsoDate): (month: PayerMonth) => boolean {
  const last = addDays(today, CONTEST_WARNING_DAYS);
  return ({ situacao, contestar_ate }) => situacao === 'glosa' && contestar_ate !== null && contestar_ate <= last;
}

const named = (typed: string) => hasWords(sql`pagador || ' ' || to_char(mes, 'MM/YYYY')`, typed);

const list = handleCaughtUp(
  payersContract.list,
  async ({ filial_id, ver = 'abertos', busca, pagina = 1, porPagina = 10 }, work) => {
    const views = { abertos: isOpen, a_contestar: lapsesSoon(await todayOf(work)), todos: () => true };
    const all = await payerMonths(
      work,
      filial_id ? [filial_id] : work.actor.storeIds,
      busca ? named(busca) : undefined,
    );
    const months = all.filter(views[ver]);
    const total = (name: 'esperado' | 'recebido' | 'glosado' | 'a_receber'): string =>
      sum(pluck(months, name)).toFixed(2);
    return {
      lista: months.slice((pagina - 1) * porPagina, pagina * porPagina),
      total: months.length,
      totais: {
        esperado: total('esperado'),
        recebido: total('recebido'),
        glosado: total('glosado'),
        a_receber: total('a_receber'),
      },
    };
  },
);

async function findMonth(work: Work, id: number): Promise<PayerMonth> {
  const [month] = await payerMonths(work, work.actor.storeIds, sql`repasse_id = ${id}`);
  if (!month) throw notFound();
  return month;
}

async function lockOpenMonth(work: Work, id: number): Promise<PayerMonth> {
  await lockTreasury(work.tx);
  const month = await findMonth(work, id);
  if (month.situacao === 'encerrado') throw refusal('already-settled', 'Este mês já está encerrado.', { status: 409 });
  return month;
}

function receiptOddities({ aberto, pago_em }: PayerMonth, valor: string): Oddity[] {
  const [paid, open] = [formatMoney(valor), formatMoney(aberto)];
  if (decimal(valor).gt(aberto))
    return [{ code: 'unlikely-excess', message: `O valor, ${paid}, passa do que há em aberto: ${open}.` }];
  const isSmall = !pago_em && decimal(valor).times(2).lt(aberto);
  return isSmall
    ? [
        {
          code: 'unlikely-refusal',
          message: `O valor, ${paid}, é menos da metade de ${open}. O resto fica como glosa.`,
        },
      ]
    : [];
}

const receive = handleCaughtUp(payersContract.receive, async (input, work) => {
  const { repasse_id, dia, valor, conta_financeira_id, descricao } = input;
  const month = await lockOpenMonth(work, repasse_id);
  if (dia < month.mes) throw refusal('before-month', 'O pagamento é anterior ao mês das vendas.', { field: 'dia' });
  await checkTypedDay(work, input, receiptOddities(month, valor));
  const entry = {
    repasse_id,
    filial_id: month.filial_id,
    dia,
    valor,
    conta_financeira_id,
    descricao: descricao || null,
  };
  await postTypedEntry(work, payersScreen.name, { ...entry, tipo: 'repasse' });
  return { msg: 'Recebimento registrado.' };
});

const giveUp = handleCaughtUp(payersContract.giveUp, async ({ repasse_id }, work) => {
  const { filial_id, aberto } = await lockOpenMonth(work, repasse_id);
  await postTypedEntry(work, payersScreen.name, {
    tipo: 'glosa',
    repasse_id,
    filial_id,
    dia: await todayOf(work),
    valor: aberto,
  });
  return { msg: `Glosa de ${formatMoney(aberto)} aceita.` };
});

const contest = handle(payersContract.contest, async ({ repasse_id, contestado }, work) => {
  const { pagador, referencia, filial_id, pago_em } = await lockOpenMonth(work, repasse_id);
  if (!pago_em) throw refusal('not-paid', 'Este mês ainda não foi pago, e não tem glosa.', { status: 409 });
  const contestado_em = contestado ? await todayOf(work) : null;
  await work.tx.updateTable('repasses').set({ contestado_em }).where('repasse_id', '=', repasse_id).execute();
  const [action, description] = [contestado ? 'contestar' : 'estornar', `${pagador} de ${referencia}`];
  await audit(work, { action, entity: 'repasses', record: repasse_id, storeId: filial_id, description });
  return { msg: contestado ? 'Contestação anotada.' : 'Contestação desmarcada.' };
});

const setTerms = handle(payersContract.setTerms, async ({ pagador_id, ...terms }, work) => {
  const { tx } = work;
  await requireEveryStore(work, 'alterar os prazos de um pagador');
  const before = await tx
    .selectFrom('pagadores')
    .selectAll()
    .where('pagador_id', '=', pagador_id)
    .executeTakeFirstOrThrow(() => notFound());
  await tx.updateTable('pagadores').set(terms).where('pagador_id', '=', pagador_id).execute();
  const change = { before, after: { ...before, ...terms } };
  await audit(work, {
    action: 'alterar',
    entity: 'pagadores',
    record: pagador_id,
    description: before.pagador,
    ...change,
  });
  return { msg: SAVED };
});

const lapsingContests: AttentionSource = {
  assunto: 'glosas_a_contestar',
  screen: payersScreen,
  position: 65,
  counts: ['glosa com o prazo acabando', 'glosas com o prazo acabando'],
  detalhe: 'a contestar',
  icone: 'due',
  cor: 'red',
  browses: true,
  async find(work) {
    const paid = work.tx.selectFrom('lancamentos').select('repasse_id').where('repasse_id', 'is not', null).limit(1);
    if (!(await paid.executeTakeFirst())) return undefined;
    await catchUpBrowsing(work);
    const short = await payerMonths(
      work,
      work.actor.storeIds,
      sql`pago_em is not null and esperado > recebido + aceito`,
    );
    const months = short.filter(lapsesSoon(await todayOf(work)));
    const [first] = pluck(months, 'contestar_ate').sort();
    if (!first) return undefined;
    const valor = sum(pluck(months, 'aberto')).toFixed(2);
    return {
      quantidade: months.length,
      valor,
      detalhe: `a contestar até ${formatDate(first)}`,
      query: 'ver=a_contestar',
    };
  },
};

const monthSearch: SearchSource = {
  screen: payersScreen,
  async find(work, typed, limit) {
    const months = await payerMonths(work, work.actor.storeIds, sql`${named(typed)} and esperado > recebido + aceito`);
    return months.slice(0, limit).map(({ repasse_id, pagador, referencia, fantasia, aberto }) => ({
      id: repasse_id,
      titulo: `${pagador} de ${referencia}`,
      detalhe: `${fantasia}, ${formatMoney(aberto)} em aberto`,
    }));
  },
};

export const payersArea: Area = {
  screens: [payersScreen],
  routes: [
    list,
    receive,
    giveUp,
    contest,
    setTerms,
    handleCaughtUp(payersContract.read, async ({ repasse_id }, work) => ({
      repasse: await findMonth(work, repasse_id),
      baixas: await settlementsOf(work, 'repasse_id', repasse_id),
    })),
    handle(payersContract.reverse, ({ lancamento_id }, work) =>
      reverseTypedEntry(work, payersScreen.name, lancamento_id, ['repasse', 'glosa']),
    ),
  ],
  attention: [lapsingContests],
  searches: [monthSearch],
};
