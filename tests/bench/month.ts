import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { signInContract } from '@webgestor/access/contract';
import { monthContract } from '@webgestor/accounting/contract';
import { createClient } from '@webgestor/contract';
import { openPostgres } from '@webgestor/database';
import { sql } from 'kysely';
import { ADMINISTRATOR, BRANCH, HEAD_OFFICE, item, receipt, xmlFile } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { COMPANY } from '../support/month.ts';
import { openDataFolder } from './bulk-chain.ts';
import { measureCommand, peakMemory, seconds } from './measure.ts';
import { asIssued } from './receipts.ts';
import { timedWithOthers } from './served.ts';

const RECEIPTS = 200_000;
const MARCH = { raiz: COMPANY, mes: '2026-03' };

/** A store's first receipt. Its certificate, like a real one, does not compress. */
function firstReceipt(issuer) {
  const lines = [item(1, 1, '12.90'), item(2, 2, '7.50')];
  const { xml } = asIssued(receipt(1, lines, { issuer, issuedAt: '2026-03-01T12:00:00-03:00' }));
  return xmlFile(
    `${issuer.cnpj}.xml`,
    xml.replace(/[cs]{300,}/g, ({ length }) => randomBytes(length * 0.75).toString('base64')),
  );
}

/** Copies each store's receipt over the month, under new keys. The ledger is left out, since a package does not read it. */
const COPIES = `
  create temporary table copies as
  select venda_id as original, chave as old_key, 2 * n + filial_id as id, n, (n - 1) * 31 / ${RECEIPTS / 2} as days,
    overlay(chave placing lpad(n::text, 9, '0') from 26) as new_key
  from vendas, generate_series(2, ${RECEIPTS / 2}) n;
  insert into vendas (venda_id, documento, chave, filial_id, venda_data_hora, dia, hora, receita, frete, conteudo_hash,
    venda_nota_id, caixa_id, total_tabela)
  select id, new_key, new_key, filial_id, venda_data_hora + days * interval '1 day', dia + days, hora, receita, frete,
    conteudo_hash, n, caixa_id, total_tabela
  from copies join vendas on venda_id = original;
  insert into itens_venda (venda_id, linha, produto_id, cfop, itemvend_quant, total_tabela, itemvend_total)
  select id, linha, produto_id, cfop, itemvend_quant, total_tabela, itemvend_total
  from copies join itens_venda on venda_id = original;
  insert into cupons (cupom_id, chave, filial_id, emissao, crt, troco)
  select id, new_key, filial_id, emissao + days * interval '1 day', crt, troco from copies join cupons on chave = old_key;
  insert into itens_cupom (cupom_id, linha, codigo, valor, ncm, cfop, cst_icms, valor_icms, cst_pis, valor_ibs, valor_cbs)
  select id, linha, codigo, valor, ncm, cfop, cst_icms, valor_icms, cst_pis, valor_ibs, valor_cbs
  from copies join cupons on chave = old_key join itens_cupom using (cupom_id);
  insert into arquivos_xml
  select new_key, evento, autorizado, xml, recebido_em from copies join arquivos_xml on chave = old_key;
  update numeros_usados set numeros = int4multirange(int4range(1, ${RECEIPTS / 2}, '[]'));
  delete from resumo_vendas_dia;
  insert into resumo_vendas_dia (dia, filial_id, vendas, receita, farmacia_popular)
  select dia, filial_id, count(*), sum(receita), 0 from vendas group by 1, 2;
  analyze`;

async function fillMonth(program) {
  program.write([HEAD_OFFICE, BRANCH].map(firstReceipt), 'cupons');
  await measureCommand(program, ['import', 'cupons']);
  const { databaseUrl, folder } = program;
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openDataFolder(join(folder, 'dados')));
  await database.transaction().execute(async (tx) => {
    await sql`set local statement_timeout = 0`.execute(tx);
    for (const statement of COPIES.split(';')) await sql.raw(statement).execute(tx);
  });
  await database.destroy();
}

async function signedInServer(program) {
  const server = await program.serve();
  const { origin } = new URL(server.url);
  const { token } = await createClient({ origin })(signInContract.signIn, ADMINISTRATOR);
  const api = createClient({ origin, token: async () => token });
  await api(monthContract.overview, MARCH);
  return { server, origin, api };
}

async function download(program, report) {
  // The first server builds the statistics' copy, which one in use already has.
  await (await signedInServer(program)).server.stop();
  const { server, origin, api } = await signedInServer(program);
  const before = peakMemory(server);
  let bytes = 0;
  const { time, longest } = await timedWithOthers(origin, async () => {
    const { path } = await api(monthContract.link, MARCH);
    for await (const piece of (await fetch(origin + path)).body) bytes += piece.length;
  });
  report('Downloading the package of 200,000 receipts', `${seconds(time)}, ${Math.round(bytes / 2 ** 20)} MB of ZIP`);
  report("  The server's peak memory (target: 400 MB)", `${peakMemory(server)} MB, ${before} MB before it`);
  report("  Others' longest wait", seconds(longest));
  await server.stop();
}

export async function benchMonth(report) {
  const program = await (await install()).setUp();
  try {
    await fillMonth(program);
    await download(program, report);
    const { time, memory } = await measureCommand(program, ['month', MARCH.mes, 'pacote.zip']);
    report('The command `month` (target: 400 MB)', `${seconds(time)}, in ${memory} MB`);
  } finally {
    await program.remove();
  }
}
