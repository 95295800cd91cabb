import { pluck, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, formatMonth, formatPercent, type IsoDate, startOfMonth } from '@webgestor/core';
import { among } from '@webgestor/database';
import { type Area, handle, joinAreas, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { todayIn } from '../months.server.ts';
import { type Company, type CompanyStanding, listCompanies, REGIMES, taxRegimes } from './companies.contract.ts';
import { companiesOf, requireCompany } from './find-companies.server.ts';

type Regime = Stored<'regimes_tributarios'>;

/** Outside these, `45` is most often a slip for `4,5`, and `0,11` for `11`. */
const LIKELY_PERCENT = { least: 1, most: 30 };

/** `CRT` 3 is either of the other regimes, and an MEI (4) cannot be a pharmacy. */
const SUGGESTED: Partial<Record<string, Regime['regime']>> = { 1: 'simples', 2: 'simples', 3: 'presumido' };

/** It reads each month's last receipt of each store, and not all of them. */
async function latestCrt({ tx }: Work, { lojas }: Company): Promise<{ crt: string; mes: IsoDate } | undefined> {
  const { rows } = await sql<{ crt: string; mes: IsoDate }>`
    select distinct on (mes) mes, crt
    from (
      select distinct filial_id, date_trunc('month', dia::timestamp)::date as mes
      from resumo_vendas_dia where ${among('filial_id', lojas)}) months
    join filiais using (filial_id)
    left join lateral (
      select crt, emissao from cupons c
      where c.filial_id = months.filial_id and emissao < (mes + interval '1 month') at time zone fuso
      order by emissao desc limit 1) latest on true
    order by mes desc, emissao desc nulls last`.execute(tx);
  const crt = rows[0]?.crt;
  if (!crt) return undefined;
  const other = rows.findIndex((row) => row.crt && SUGGESTED[row.crt] !== SUGGESTED[crt]);
  return { crt, mes: rows.at(other < 0 ? -1 : other - 1)!.mes };
}

async function standingOf(work: Work, company: Company): Promise<CompanyStanding> {
  const held = await work.tx
    .selectFrom('regimes_tributarios')
    .select('regime')
    .where('raiz', '=', company.raiz)
    .where('vigente_desde', '<=', await todayIn(work, company.lojas))
    .orderBy('vigente_desde', 'desc')
    .executeTakeFirst();
  const latest = await latestCrt(work, company);
  const told = SUGGESTED[latest?.crt ?? ''];
  const agrees = held && (held.regime === 'simples') === (told === 'simples');
  return {
    ...company,
    regime: held?.regime ?? null,
    crt: latest?.crt ?? null,
    crt_desde: latest?.mes ?? null,
    sugestao: told && !agrees ? told : null,
  };
}

const regimesArea = serveRegister(taxRegimes, {
  rows: ({ actor }) => sql`
    select r.*, razao_social
    from regimes_tributarios r
    join (
      select left(cnpj, 8) as raiz, (array_agg(razao_social order by cnpj))[1] as razao_social
      from filiais
      group by 1
      having bool_and(${among('filial_id', actor.storeIds)})) companies using (raiz)`,
  duplicate: { field: 'vigente_desde', message: 'Esta empresa já tem um regime a partir deste mês. Altere aquele.' },
  async prepare(work, { raiz, regime, aliquota_efetiva, inicio_atividade = false, avisos_aceitos, ...given }) {
    await requireCompany(work, raiz);
    const rate = regime === 'simples' ? null : aliquota_efetiva || null;
    const field = 'aliquota_efetiva';
    if (regime !== 'simples' && (rate === null || decimal(rate).gte(100)))
      throw refusal('no-rate', 'Informe quanto da receita vai em impostos, entre 0 e 100%. O contador sabe.', {
        field,
      });
    if (rate && (Number(rate) < LIKELY_PERCENT.least || Number(rate) > LIKELY_PERCENT.most)) {
      const message = `Impostos de ${formatPercent(rate)} da receita fogem muito do usual. Para 11%, digite 11.`;
      requireAccepted([{ code: 'unlikely-rate', message }], avisos_aceitos);
    }
    const vigente_desde = startOfMonth(given.vigente_desde);
    const descricao = `${REGIMES[regime]} desde ${formatMonth(vigente_desde)}`;
    return { raiz, regime, vigente_desde, inicio_atividade, descricao, aliquota_efetiva: rate };
  },
  async afterSave({ tx }, { raiz }: Regime) {
    const all = await tx
      .selectFrom('regimes_tributarios')
      .select('inicio_atividade')
      .where('raiz', '=', raiz)
      .orderBy('vigente_desde')
      .execute();
    if (pluck(all, 'inicio_atividade').lastIndexOf(true) > 0)
      throw refusal('opened-later', 'A empresa teria um regime antes de abrir.', { field: 'inicio_atividade' });
  },
});

export const companiesArea: Area = joinAreas(regimesArea, {
  routes: [
    handle(listCompanies, async (_input, work) => {
      const lista = [];
      for (const company of await companiesOf(work)) lista.push(await standingOf(work, company));
      return { lista };
    }),
  ],
});
