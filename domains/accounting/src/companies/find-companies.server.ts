import { forbidden, notFound } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import type { Company } from './companies.contract.ts';

/** Each goes by the name of its first establishment. */
export async function allCompanies(tx: Database): Promise<Company[]> {
  const { rows } = await sql<Company>`
    select left(cnpj, 8) as raiz, (array_agg(razao_social order by cnpj))[1] as razao_social,
      array_agg(filial_id order by filial_id) as lojas
    from filiais
    group by 1
    order by min(filial_id)`.execute(tx);
  return rows;
}

const hasWhole = ({ actor }: Work, { lojas }: Company): boolean => lojas.every((id) => actor.storeIds.includes(id));

/** A company's figures add up all its stores, so they are for those who have them all. */
export async function companiesOf(work: Work): Promise<Company[]> {
  return (await allCompanies(work.tx)).filter((company) => hasWhole(work, company));
}

export async function requireCompany(work: Work, raiz: string): Promise<Company> {
  const found = (await allCompanies(work.tx)).find((company) => company.raiz === raiz);
  if (!found) throw notFound('Empresa não encontrada.');
  if (!hasWhole(work, found))
    throw forbidden('Só quem tem acesso a todas as lojas da empresa pode ver os seus números.');
  return found;
}
