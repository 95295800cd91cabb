import { audit, type Database, handleInSteps, publishFile, transact } from '@webgestor/platform/server';
import { type RawBuilder, sql } from 'kysely';
import type { Client } from '../clients/clients.contract.ts';
import { readClient } from '../clients/read-client.server.ts';
import { privacyContract } from './privacy.contract.ts';

/** A sale is the client's when it names them, or when its receipt carries their tax id. */
function queriesFor({ cliente_id: id, cli_cpf }: Client): Record<string, RawBuilder<unknown>> {
  return {
    compras: sql`
      select fantasia as loja, venda_nota_id, chave, venda_data_hora, cpf_cupom, cliente_cupom, receita, frete, cancelado,
             farmacia_popular, delivery, pbm, assefaz,
             (select json_agg(json_build_object('produto', concat_ws(' ', produto, apresentacao), 'quantidade', itemvend_quant::text, 'total', itemvend_total::text) order by linha)
              from itens_venda i join produtos using (produto_id) where i.venda_id = v.venda_id) as itens,
             (select json_object_agg(forma, valor::text) from pagamentos_venda p where p.venda_id = v.venda_id) as pagamentos,
             (select json_agg(json_build_object('instante', instante, 'valor', valor::text) order by instante)
              from devolucoes d where d.venda_id = v.venda_id) as devolucoes
      from vendas v join filiais using (filial_id) where cliente_id = ${id} or cpf_cupom = ${cli_cpf} order by venda_data_hora, venda_nota_id`,
    debitos: sql`
      select fantasia as loja, convenio, d.tipo, produto, quantidade, descricao, parcela, parcelas, data_compra, vencimento, valor, saldo, fechamento_conv_id
      from debitos d join filiais using (filial_id) left join convenios using (convenio_id) left join produtos using (produto_id)
      where cliente_id = ${id} order by debito_id`,
    recebimentos: sql`
      select fantasia as loja, instante, forma, valor, desconto, fechamento_conv_id, estornado_em
      from recebimentos join filiais using (filial_id) where cliente_id = ${id} order by recebimento_id`,
    pontos: sql`select instante, tipo, pontos, motivo from pontos where cliente_id = ${id} order by ponto_id`,
    alteracoes: sql`
      select instante, acao, descricao, antes, depois from auditoria
      where entidade = 'clientes' and registro = ${String(id)} order by auditoria_id`,
  };
}

async function everythingAbout(tx: Database, clientId: number): Promise<object> {
  const cadastro = await readClient(tx, clientId);
  const held: Record<string, unknown> = { cadastro };
  for (const [name, query] of Object.entries(queriesFor(cadastro))) held[name] = (await query.execute(tx)).rows;
  return held;
}

export const exportClient = handleInSteps(privacyContract.export, async ({ cliente_id }, call) => {
  const held = await transact(call.runtime, call.actor, async (work) => {
    const description = `Dados pessoais do cliente ${cliente_id}`;
    await audit(work, { action: 'exportar', entity: 'clientes', record: cliente_id, description });
    return { gerado_em: work.now, ...(await everythingAbout(work.tx, cliente_id)) };
  });
  return publishFile(call, {
    name: `dados-do-cliente-${cliente_id}.json`,
    bytes: Buffer.from(JSON.stringify(held, null, 2)),
  });
});
