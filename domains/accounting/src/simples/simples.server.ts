import { groupBy, type InputOf, type OutputOf, pluck, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMoney, formatMonth, firstDayOf, monthOf, sum, unlikelyRevenues } from '@webgestor/core';
import { among, excluded, insertRows } from '@webgestor/database';
import { type Area, audit, handle, handleBrowsing, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { companiesOf, requireCompany } from '../companies/find-companies.server.ts';
import { chosenMonths, todayIn } from '../months.server.ts';
import { estimateOf } from './estimate.server.ts';
import { TAX_STEPS } from './first-steps.server.ts';
import { bucketRevenues, periodOf } from './revenue-buckets.server.ts';
import { simplesContract, simplesScreen } from './simples.contract.ts';
import { taxHistory } from './tax-history.server.ts';

/** A refund may be asked for the last five years. */
const MONTHS = { usual: 12, most: 61 };

async function listEstimates(
  { raiz, ...asked }: InputOf<typeof simplesContract.list>,
  work: Work,
): Promise<OutputOf<typeof simplesContract.list>> {
  const empresas = await companiesOf(work);
  const empresa = raiz ? await requireCompany(work, raiz) : (empresas[0] ?? null);
  const { de, ate, months, today } = await chosenMonths(work, empresa?.lojas ?? [], asked, MONTHS);
  if (!empresa) return { de, ate, empresas, empresa, lista: [], receitas: [], totais: null };

  const sold = groupBy(await bucketRevenues(work, empresa.lojas, periodOf(de, ate)), ({ mes }) => mes);
  const history = await taxHistory(work.tx, empresa);
  const lista = months.map((month) => estimateOf(history, month, sold.get(month) ?? [])).reverse();
  const ended = lista.filter(({ mes, economia }) => mes < monthOf(today) && economia !== null);
  const total = (name: 'imposto' | 'economia'): string => sum(ended.map((each) => each[name]!)).toFixed(2);
  const needed = [...new Set(lista.flatMap(({ meses_base }) => meses_base))].filter((month) => month < monthOf(today));
  return {
    de,
    ate,
    empresas,
    empresa,
    lista,
    receitas: needed.sort().map((month) => history.revenueIn(month)),
    totais: ended.length > 0 ? { meses: ended.length, imposto: total('imposto'), economia: total('economia') } : null,
  };
}

const setRevenues = handle(simplesContract.setRevenues, async ({ raiz, meses, avisos_aceitos }, work) => {
  const { tx } = work;
  const company = await requireCompany(work, raiz);
  const current = monthOf(await todayIn(work, company.lojas));
  if (uniqBy(meses, ({ mes }) => mes).length < meses.length)
    throw refusal('repeated-month', 'Há um mês repetido.', { field: 'meses' });
  if (meses.some(({ mes, receita }) => receita !== null && mes >= current))
    throw refusal('month-not-over', 'Só se informa a receita de meses que já terminaram.', { field: 'meses' });

  const history = await taxHistory(tx, company);
  const changed = meses.filter(({ mes, receita }) => {
    const { informada } = history.revenueIn(mes);
    return receita === null || informada === null ? receita !== informada : !decimal(receita).eq(informada);
  });
  const typed = changed.flatMap(({ mes, receita }) => (receita === null ? [] : { month: mes, revenue: receita }));
  requireAccepted(unlikelyRevenues(typed, history.knownRevenues), avisos_aceitos);
  if (changed.length === 0) return { msg: 'Nada mudou.' };

  const cleared = pluck(changed, 'mes').map(firstDayOf);
  await tx.deleteFrom('receitas_informadas').where('raiz', '=', raiz).where(among('mes', cleared)).execute();
  const rows = typed.map(({ month, revenue }) => ({ raiz, mes: firstDayOf(month), receita: revenue }));
  await insertRows(tx, 'receitas_informadas', rows)
    .onConflict((conflict) => conflict.columns(['raiz', 'mes']).doUpdateSet(excluded('receita')))
    .execute();
  const told = changed.map(({ mes, receita }) => `${formatMonth(mes)} ${receita ? formatMoney(receita) : 'apagada'}`);
  await audit(work, {
    action: 'alterar',
    entity: 'receitas_informadas',
    description: `Receita de ${company.razao_social}: ${told.join(', ')}`,
  });
  return { msg: 'Receitas gravadas.' };
});

export const simplesArea: Area = {
  screens: [simplesScreen],
  firstSteps: TAX_STEPS,
  routes: [handleBrowsing(simplesContract.list, listEstimates), setRevenues],
};
