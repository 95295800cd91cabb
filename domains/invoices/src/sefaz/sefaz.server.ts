import { pluralise, refusal } from '@webgestor/contract';
import { formatInstant } from '@webgestor/core';
import { among } from '@webgestor/database';
import { handle, handleInSteps, inspect, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { listAddressed } from './addressed-invoices.server.ts';
import { OFFLINE } from './call-sefaz.server.ts';
import { certificateRoutes, expiredOn } from './certificates.server.ts';
import { fetchByKey } from './fetch-by-key.server.ts';
import { fetchInvoices } from './fetch-invoices.server.ts';
import { manifest } from './manifest.server.ts';
import { sefazSettings } from './sefaz-settings.server.ts';
import { sefazContract, type SefazStanding } from './sefaz.contract.ts';

async function standingOf({ tx, actor, now, surroundings }: Work): Promise<SefazStanding[]> {
  const { rows } = await sql<SefazStanding>`
    select filial_id, fantasia, fuso, titular, valido_ate, consultada_em, proxima_em, falha as problema, refused.*,
      (select coalesce(sum(ultimo - primeiro + 1), 0)::bigint from lacunas_sefaz
        where filial_id = f.filial_id) as faltam
    from filiais f left join certificados on raiz = left(cnpj, 8) left join consultas_sefaz using (filial_id),
    lateral (
      select count(*) as recusados, (array_agg(motivo order by nsu desc))[1] as ultima_recusa
      from documentos_sefaz_recusados where filial_id = f.filial_id) refused
    where ${among('filial_id', actor.storeIds)} order by filial_id`.execute(tx);
  return rows.map((store) => {
    if (!store.valido_ate) return { ...store, proxima_em: null, problema: 'Sem certificado.' };
    if (store.valido_ate < now) return { ...store, problema: expiredOn(store.valido_ate, store.fuso) };
    return sefazSettings.of({ surroundings }).distributionUrl ? store : { ...store, problema: OFFLINE };
  });
}

const fetchNow = handleInSteps(sefazContract.fetch, async (_input, { runtime, actor }) => {
  if (!sefazSettings.of(runtime).distributionUrl) throw refusal('offline', OFFLINE);
  const asked = await fetchInvoices(runtime, { storeIds: actor.storeIds });
  const stores = (await inspect(runtime, actor, standingOf)).filter(({ titular }) => titular);
  if (stores.length === 0) throw refusal('no-certificate', 'Envie antes o certificado digital A1 da empresa.');
  const failed = stores.find(({ problema }) => problema);
  if (asked > 0 && failed) throw refusal('sefaz-failed', `${failed.fantasia}: ${failed.problema}`);
  if (asked > 0) return { msg: `SEFAZ consultada para ${pluralise(asked, 'loja')}.` };
  const [next] = stores.sort((a, b) => Number(a.proxima_em) - Number(b.proxima_em));
  const message = `A SEFAZ exige uma espera entre as consultas. A próxima será em ${formatInstant(next!.proxima_em!, next!.fuso)}.`;
  throw refusal('sefaz-wait', message, { status: 429 });
});

export const sefazRoutes = [
  handle(sefazContract.standing, async (_input, work) => ({ lista: await standingOf(work) })),
  listAddressed,
  fetchNow,
  fetchByKey,
  manifest,
  ...certificateRoutes,
];
