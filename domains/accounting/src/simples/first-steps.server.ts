import { permissionFor } from '@webgestor/contract';
import { monthOf, rbt12Months, type YearMonth } from '@webgestor/core';
import type { FirstStep, Work } from '@webgestor/server';
import { type Company, taxRegimes } from '../companies/companies.contract.ts';
import { allCompanies } from '../companies/find-companies.server.ts';
import { todayIn } from '../months.server.ts';
import { simplesScreen } from './simples.contract.ts';
import { type TaxHistory, taxHistory } from './tax-history.server.ts';

/** The companies of the actor's stores whose tax of this month lacks something. */
async function companiesLacking(
  work: Work,
  has: (history: TaxHistory, month: YearMonth) => boolean,
): Promise<string[]> {
  const names = [];
  const isTheirs = ({ lojas }: Company): boolean => lojas.some((id) => work.actor.storeIds.includes(id));
  for (const company of (await allCompanies(work.tx)).filter(isTheirs)) {
    const month = monthOf(await todayIn(work, company.lojas));
    if (!has(await taxHistory(work.tx, company), month)) names.push(company.razao_social);
  }
  return names;
}

function hasRate(history: TaxHistory, month: YearMonth): boolean {
  const held = history.regimeIn(month);
  if (held?.regime !== 'simples') return held !== undefined;
  return rbt12Months(month, history.openedIn)
    .map((earlier) => history.revenueIn(earlier))
    .every(({ informada, vendida }) => (informada ?? vendida) !== null);
}

export const TAX_STEPS: FirstStep[] = [
  {
    screen: taxRegimes.screen,
    permission: permissionFor(taxRegimes.screen, 'gravar'),
    position: 110,
    titulo: 'Informe o regime tributário',
    como: 'Simples Nacional, Lucro Presumido ou Lucro Real, para cada empresa. O contador sabe.',
    sem_isso: 'o resultado do mês sai sem os impostos.',
    acao: 'Informar regime',
    check: (work) => companiesLacking(work, (history, month) => history.regimeIn(month) !== undefined),
  },
  {
    screen: simplesScreen,
    position: 120,
    titulo: 'No Simples, complete os últimos 12 meses',
    como: 'Digite a receita dos meses cujas vendas não estão aqui, como no extrato do PGDAS-D.',
    sem_isso: 'não há alíquota, e o Simples fica fora do resultado.',
    acao: 'Informar receita',
    check: (work) => companiesLacking(work, hasRate),
  },
];
