import { decodeInput, field, hasWarning, type ImportResult, notFound, ROW_OUTCOMES } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { importSheet, requireColumns } from '@webgestor/files';
import type { Runtime } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { z } from 'zod';
import { importerNamed, sheetAt } from './sheet-kinds.ts';
import { withNetwork } from './with-network.ts';

const sheetOptions = z.object({
  as: z.string(),
  store: field.cnpj.optional(),
  date: field.date.optional(),
  account: field.id.optional(),
  createAccounts: z.never('Esta opção só vale para OFX').optional(),
  launch: z.never('Esta opção só vale para XML').optional(),
  paidBefore: z.never('Esta opção só vale para XML').optional(),
  dryRun: z.boolean().optional(),
  json: z.boolean().optional(),
});

type Imported = Pick<ImportResult, 'avisos' | 'totais' | 'linhas'> & { arquivo: string };

function describe({ arquivo, avisos, totais, linhas }: Imported): string[] {
  const noteworthy = linhas.filter(
    (row) => row.situacao === 'recusado' || row.situacao === 'alterado' || hasWarning(row),
  );
  return [
    ...noteworthy.map(({ linha, situacao, registro, coluna, msg }) => {
      const place = `linha ${linha}${coluna ? `, coluna ${coluna}` : ''}`;
      return `${situacao === 'recusado' ? 'RECUSADO' : situacao.padEnd(8)}  ${place} (${registro}): ${msg ?? ''}`;
    }),
    ...avisos,
    `${arquivo}: criados ${totais.criado}, alterados ${totais.alterado}, sem mudança ${totais.igual}, recusados ${totais.recusado}.`,
  ];
}

async function storeIdOf({ database }: Runtime, cnpj: string | undefined): Promise<number> {
  const store = (await allStores(database)).find((each) => (cnpj ? each.cnpj === cnpj : each.is_central));
  if (!store) throw notFound(`Nenhuma loja tem o CNPJ ${formatTaxId(cnpj ?? '')}.`);
  return store.filial_id;
}

export async function importSheets(paths: readonly string[], options: unknown): Promise<void> {
  const { as: kindName, store, date, account, dryRun, json } = decodeInput(sheetOptions, options);
  const importer = importerNamed(kindName);
  const sheets = paths.map((arquivo) => ({ arquivo, bytes: sheetAt(arquivo) }));

  const files = await withNetwork(async (runtime, actor) => {
    const chosen = decodeInput(z.object(importer.kind.options), {
      filial_id: await storeIdOf(runtime, store),
      data: date,
      conta_financeira_id: account,
    });
    const results: Imported[] = [];
    for (const { arquivo, bytes } of sheets) {
      const result = await importSheet(runtime, actor, importer, { ...chosen, arquivo: bytes, simular: dryRun });
      const { faltando, colunas, cabecalho, avisos, totais, linhas } = result;
      requireColumns({ missing: faltando, match: colunas, header: cabecalho, notes: avisos });
      results.push({ arquivo, avisos, totais, linhas });
    }
    return results;
  });

  const ok = files.every(({ totais }) => totais.recusado === 0);
  const totals = Object.fromEntries(
    ROW_OUTCOMES.map((outcome) => [outcome, files.reduce((count, { totais }) => count + totais[outcome], 0)]),
  );
  const lines = [...files.flatMap(describe), ...(dryRun ? ['Simulação: nada foi gravado.'] : [])];
  console.log(json ? JSON.stringify({ ok, totals, files }, null, 2) : lines.join('\n'));
  if (!ok) process.exitCode = 1;
}
