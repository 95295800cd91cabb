import { inboxContract, sefazContract } from '@webgestor/invoices/contract';
import { fetchInvoices } from '@webgestor/invoices/server';
import { onTestFinished } from 'vitest';
import { PFX_PASSWORD, pfxOf } from '../support/certificates.ts';
import { ADMINISTRATOR, HEAD_OFFICE, invoice, item, startNetwork, testRuntime } from '../support/index.ts';
import { startSefaz } from '../support/sefaz.ts';

export const PFX = pfxOf(HEAD_OFFICE);

/** Issued and authorised on 2 March at 8:00, eight days before the network's clock. */
export const bought = (number, more) => invoice(number, [item(1, 1, '10.00')], more);

/** A network with its certificate, and a SEFAZ on the same clock. */
export async function startConnected() {
  const sefaz = await startSefaz();
  onTestFinished(sefaz.stop);
  const network = await startNetwork({ settings: sefaz.settings });
  const { clock } = network;
  const start = clock.now.getTime();
  sefaz.now = () => clock.now;

  let session = { api: network.api, at: clock.now };
  /** Signs in again once the clock has moved, since a session may have expired. */
  async function api(endpoint, input = {}) {
    if (session.at !== clock.now) session = { ...(await network.signIn(ADMINISTRATOR)), at: clock.now };
    return session.api(endpoint, input);
  }
  const upload = (arquivo = PFX, senha = PFX_PASSWORD) => api(sefazContract.setCertificate, { arquivo, senha });
  await upload();

  return {
    sefaz,
    network,
    api,
    upload,
    inbox: async () => (await api(inboxContract.list)).total,
    standing: async () => (await api(sefazContract.standing)).lista[0],
    addressed: async (ver) => (await api(sefazContract.invoices, { ver })).lista,
    manifest: (notes, evento, justificativa) =>
      api(sefazContract.manifest, { chaves: [notes].flat().map(({ key }) => key), evento, justificativa }),
    byKey: (chave, filial_id = 1) => api(sefazContract.fetchByKey, { chave, filial_id }),
    /** The NSUs that the head office asked for: `after` one, or one `nsu`. */
    asked: (kind = 'after') =>
      sefaz.calls.flatMap((call) => (call.cnpj === HEAD_OFFICE.cnpj ? (call[kind] ?? []) : [])),
    /** Moves the clock to some minutes after the test's start, and fetches as a server that has just started would. */
    fetchIn(minutes, settings = sefaz.settings) {
      clock.now = new Date(start + minutes * 60_000);
      return fetchInvoices(testRuntime(network.database, settings, sefaz.now), { storeIds: [1] });
    },
  };
}
