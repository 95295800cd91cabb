import { setFlagsFromString } from 'node:v8';
import { decodeInput, field, refusal } from '@webgestor/contract';
import { formatMoney, formatTaxId } from '@webgestor/core';
import { describeFault } from '@webgestor/database';
import { oneThread } from '@webgestor/files';
import { countResults, type FileResult, historyTotals } from '@webgestor/integration/contract';
import { importFiles } from '@webgestor/integration/server';
import type { Runtime } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { readSettings } from '../server/settings.ts';
import { withProgress } from './progress.ts';
import { sourcesAt } from './sources.ts';
import { withNetwork } from './with-network.ts';

const switched = z.boolean().optional();
const importOptions = z.object({
  store: z.never('Esta opção só vale com --as').optional(),
  date: z.never('Esta opção só vale com --as').optional(),
  account: z.never('Esta opção só vale com --as').optional(),
  launch: switched,
  paidBefore: field.date.optional(),
  createAccounts: switched,
  dryRun: switched,
  json: switched,
});

const LABELS = { carregado: 'carregado ', repetido: 'já existia', recusado: 'RECUSADO  ' };

function describe(results: readonly FileResult[], dryRun: boolean | undefined): string {
  const { carregado, repetido, recusado } = countResults(results);
  const { contas_pagas, valor_pago, notas_a_conferir } = historyTotals(results);
  const unknownStores = uniqBy(
    results.flatMap(({ loja }) => loja ?? []),
    ({ cnpj }) => cnpj,
  );
  return [
    ...results.flatMap(({ arquivo, situacao, msg, avisos = [] }) => [
      `${LABELS[situacao]}  ${arquivo}: ${msg}`,
      ...avisos.map((warning) => `     aviso  ${warning}`),
    ]),
    '',
    ...unknownStores.map(
      ({ fantasia, cnpj, estado }) =>
        `Se ${formatTaxId(cnpj)} é uma loja sua, cadastre-a: store add --name ${JSON.stringify(fantasia)} --cnpj ${cnpj} --uf ${estado}`,
    ),
    ...(contas_pagas > 0
      ? [
          `Contas vencidas registradas como pagas: ${contas_pagas}, ${formatMoney(valor_pago)}. Para reabri-las: Contas a Pagar › Pagas no histórico.`,
        ]
      : []),
    ...(notas_a_conferir > 0
      ? [`Notas lançadas com dúvidas: ${notas_a_conferir}. Veja-as em Notas a Conferir, ou com o comando recheck.`]
      : []),
    `Carregados: ${carregado}. Já existiam: ${repetido}. Recusados: ${recusado}.${dryRun ? ' Simulação: nada foi gravado.' : ''}`,
  ].join('\n');
}

/** The embedded database has a thread and much memory of its own, and is too slow for a second reader to help. */
function readingLightly(runtime: Runtime): Runtime {
  if (readSettings().DATABASE_URL) return runtime;
  return { ...runtime, surroundings: { ...runtime.surroundings, workers: oneThread } };
}

export async function importPaths(paths: readonly string[], options: unknown): Promise<void> {
  const { launch, paidBefore, createAccounts, dryRun, json } = decodeInput(importOptions, options);
  if (paidBefore && !launch) throw refusal('invalid-input', 'A opção --paid-before só vale com --launch.');
  const sources = sourcesAt(paths);
  if (sources.length === 0) throw refusal('no-files', 'Não há arquivos nos caminhos informados.');

  // Almost all that an import allocates is soon garbage, and by default each thread's heap would grow to four times the rest.
  setFlagsFromString('--heap-growing-percent=25');
  const results = await withNetwork((runtime, actor) =>
    withProgress('Importando', (onProgress) =>
      importFiles(readingLightly(runtime), actor, sources, {
        lancar: launch,
        pagas_antes_de: paidBefore,
        criar_contas: createAccounts,
        isLocal: true,
        dryRun,
        onProgress,
        report: (error) => console.error(describeFault(error)),
      }),
    ),
  );
  const totals = countResults(results);
  console.log(
    json
      ? JSON.stringify(
          { ok: totals.recusado === 0, totals, ...(launch && { history: historyTotals(results) }), files: results },
          null,
          2,
        )
      : describe(results, dryRun),
  );
  if (totals.recusado > 0) process.exitCode = 1;
}
