import { publishFile } from '@webgestor/files';
import { allOf, audit, handleInSteps, transact, type Work } from '@webgestor/server';
import { readClient } from '../clients/read-client.server.ts';
import { privacyContract } from './privacy.contract.ts';

async function everythingAbout(work: Work, clientId: number): Promise<object> {
  const cadastro = await readClient(work.tx, clientId);
  const held: Record<string, unknown> = { cadastro };
  const queries = allOf(work, 'personalData').flatMap((data) =>
    Object.entries(data.copy({ cliente_id: clientId, cli_cpf: cadastro.cli_cpf ?? null })),
  );
  for (const [name, query] of queries) held[name] = (await query.execute(work.tx)).rows;
  return held;
}

export const exportClient = handleInSteps(privacyContract.export, async ({ cliente_id }, call) => {
  const held = await transact(call.runtime, call.actor, async (work) => {
    const description = `Dados pessoais do cliente ${cliente_id}`;
    await audit(work, { action: 'exportar', entity: 'clientes', record: cliente_id, description });
    return { gerado_em: work.now, ...(await everythingAbout(work, cliente_id)) };
  });
  return publishFile(call, {
    name: `dados-do-cliente-${cliente_id}.json`,
    bytes: Buffer.from(JSON.stringify(held, null, 2)),
  });
});
