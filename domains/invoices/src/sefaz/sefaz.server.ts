import { formatInstant } from '@webgestor/core';
import { counted, notFound, refusal, refuseErrors } from '@webgestor/platform/contract';
import { among, audit, handle, handleInSteps, inspect, transact, type Work } from '@webgestor/platform/server';
import type { Store } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { callSefaz, OFFLINE } from './call-sefaz.server.ts';
import { certificateRoutes, expiredOn, requireIdentity } from './certificates.server.ts';
import { fetchInvoices } from './fetch-invoices.server.ts';
import { noteEvent } from './keep-document.server.ts';
import { eventRequest } from './requests.server.ts';
import {
  type AddressedInvoice,
  AWARENESS,
  DAYS_TO_CONCLUDE,
  justificationErrors,
  RECIPIENT_EVENTS,
  sefazContract,
  type SefazStanding,
} from './sefaz.contract.ts';

/** Every invoice that is addressed to these stores and not cancelled, whether its XML has come or only its summary. */
function addressedTo(storeIds: readonly number[]): RawBuilder<unknown> {
  return sql`(
    select chave, filial_id, emitente, emissao, valor_total, tem_xml from (
      select chave, filial_id, emitente, emissao, valor_total, true as tem_xml from notas_recebidas
      union all
      select *, false from resumos_nfe s where not exists (select from notas_recebidas r where r.chave = s.chave)) known
    where ${among('filial_id', storeIds)} and not exists (select from notas_canceladas c where c.chave = known.chave)) invoices`;
}

const UNCONCLUDED = sql`(evento is null or evento = ${AWARENESS})`;
const VIEWS = { resumos: sql`not tem_xml and ${UNCONCLUDED}`, abertas: UNCONCLUDED, todas: sql`true` };

const invoices = handle(
  sefazContract.invoices,
  async ({ ver = 'resumos', pagina = 1, porPagina = 10 }, { tx, actor, now }) => {
    const matching = sql`
    ${addressedTo(actor.storeIds)} join filiais using (filial_id)
    left join lateral (
      select evento, instante from manifestacoes m where m.chave = invoices.chave order by evento = ${AWARENESS}, instante desc limit 1) last on true
    where emissao > ${now}::timestamptz - interval '180 days' and ${VIEWS[ver]}`;
    const page = await sql<AddressedInvoice>`
    select invoices.*, fantasia, fuso, evento, ltrim(substr(chave, 26, 9), '0') as nota_fiscal,
      case when evento = ${AWARENESS} then (instante at time zone fuso)::date + ${DAYS_TO_CONCLUDE}::integer end as prazo
    from ${matching} order by emissao desc, chave limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(tx);
    const count = await sql<{ total: number }>`select count(*) as total from ${matching}`.execute(tx);
    return { lista: page.rows, total: count.rows[0]!.total };
  },
);

async function standingOf({ tx, actor, now, surroundings }: Work): Promise<SefazStanding[]> {
  const { rows } = await sql<SefazStanding>`
    select filial_id, fantasia, fuso, titular, valido_ate, consultada_em, proxima_em, falha as problema, refused.*
    from filiais f left join certificados on raiz = left(cnpj, 8) left join consultas_sefaz using (filial_id),
    lateral (
      select count(*) as recusados, (array_agg(motivo order by nsu desc))[1] as ultima_recusa
      from documentos_sefaz_recusados where filial_id = f.filial_id) refused
    where ${among('filial_id', actor.storeIds)} order by filial_id`.execute(tx);
  return rows.map((store) => {
    if (!store.valido_ate) return { ...store, proxima_em: null, problema: 'Sem certificado.' };
    if (store.valido_ate < now) return { ...store, problema: expiredOn(store.valido_ate, store.fuso) };
    return surroundings.sefaz.distributionUrl ? store : { ...store, problema: OFFLINE };
  });
}

const fetchNow = handleInSteps(sefazContract.fetch, async (_input, { runtime, actor }) => {
  if (!runtime.surroundings.sefaz.distributionUrl) throw refusal('offline', OFFLINE);
  const asked = await fetchInvoices(runtime, { storeIds: actor.storeIds });
  const stores = (await inspect(runtime, actor, standingOf)).filter(({ titular }) => titular);
  if (stores.length === 0) throw refusal('no-certificate', 'Envie antes o certificado digital A1 da empresa.');
  const failed = stores.find(({ problema }) => problema);
  if (asked > 0 && failed) throw refusal('sefaz-failed', `${failed.fantasia}: ${failed.problema}`);
  if (asked > 0) return { msg: `SEFAZ consultada para ${counted(asked, 'loja')}.` };
  const [next] = stores.sort((a, b) => Number(a.proxima_em) - Number(b.proxima_em));
  const message = `A SEFAZ exige uma espera entre as consultas. A próxima será em ${formatInstant(next!.proxima_em!, next!.fuso)}.`;
  throw refusal('sefaz-wait', message, { status: 429 });
});

/** Registered; registered for an invoice that it has yet to see; registered before. */
const REGISTERED = ['135', '136', '573'];

const manifest = handleInSteps(sefazContract.manifest, async ({ chaves, ...event }, { runtime, actor }) => {
  refuseErrors(justificationErrors(event));
  const { rows } = await sql<Store & { chave: string; emitente: string }>`
    select filiais.*, chave, emitente from ${addressedTo(actor.storeIds)} join filiais using (filial_id)
    where ${among('chave', chaves)} order by emissao`.execute(runtime.database);
  if (rows.length < new Set(chaves).size) throw notFound('Nota não encontrada, ou cancelada pelo emitente.');

  const refused: string[] = [];
  for (const { chave, emitente, ...store } of rows) {
    const identity = await requireIdentity(runtime, store);
    const reply = await callSefaz(
      runtime.surroundings,
      identity,
      eventRequest(store, { ...event, chave, at: runtime.clock() }, identity),
    );
    // The event's own answer comes after its batch's, and is missing when the batch was rejected.
    const last = (name: string): string | undefined =>
      [...reply.matchAll(new RegExp(`<(?:\\w+:)?${name}>([^<]*)`, 'g'))].at(-1)?.[1];
    const name = `Nota ${Number(chave.slice(25, 34))} de ${emitente}`;
    if (!REGISTERED.includes(last('cStat') ?? '')) {
      refused.push(`${name}: ${last('xMotivo') ?? 'a resposta não pôde ser lida'}.`);
      continue;
    }
    await transact(runtime, actor, async (work) => {
      await noteEvent(work, chave, event.evento, last('nProt'));
      const description = `${name}: ${RECIPIENT_EVENTS[event.evento]}`;
      await audit(work, {
        action: 'manifestar',
        entity: 'manifestacoes',
        record: chave,
        storeId: store.filial_id,
        description,
      });
    });
  }
  if (refused.length > 0)
    throw refusal('sefaz-refused', `A SEFAZ recusou ${refused.length} de ${rows.length}. ${refused.join(' ')}`, {
      status: 409,
    });
  return { msg: `Manifestação registrada para ${counted(rows.length, 'nota')}.` };
});

export const sefazRoutes = [
  handle(sefazContract.standing, async (_input, work) => ({ lista: await standingOf(work) })),
  invoices,
  fetchNow,
  manifest,
  ...certificateRoutes,
];
