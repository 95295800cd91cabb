import { refusal, refusalOrThrow } from '@webgestor/contract';
import type { RecheckRow } from '@webgestor/invoices/contract';
import { compareOldLaunches, listRecheck, relaunch } from '@webgestor/invoices/server';
import { type Actor, type Runtime, transact } from '@webgestor/server';
import { withProgress } from './progress.ts';
import { withNetwork } from './with-network.ts';

const PER_PAGE = 100;

async function findAll(runtime: Runtime, actor: Actor): Promise<RecheckRow[]> {
  await withProgress('Comparando', async (onProgress) => {
    for (let [done, left] = [0, 1]; left > 0;) {
      const { comparadas, por_comparar } = await transact(runtime, actor, compareOldLaunches);
      [done, left] = [done + comparadas, por_comparar];
      if (done > 0) onProgress({ done, total: done + left });
    }
  });
  const rows: RecheckRow[] = [];
  for (let pagina = 1; ; pagina += 1) {
    const { lista } = await transact(runtime, actor, (work) => listRecheck(work, { pagina, porPagina: PER_PAGE }));
    if (rows.push(...lista) < pagina * PER_PAGE) return rows;
  }
}

async function relaunchPicked(runtime: Runtime, actor: Actor, rows: readonly RecheckRow[], keys: readonly string[]) {
  const outdated = rows.filter(({ diferencas }) => diferencas.length > 0);
  const unknown = keys.find((key) => key !== 'all' && !outdated.some(({ chave }) => chave === key));
  if (unknown) throw refusal('not-outdated', `A chave ${unknown} não é de uma nota que hoje daria outros valores.`);
  const results = [];
  for (const { chave, chave_id, nota_fiscal } of outdated.filter(
    ({ chave }) => keys.includes('all') || keys.includes(chave),
  )) {
    const result = await transact(runtime, actor, (work) => relaunch(work, chave_id)).then(
      ({ msg }) => ({ ok: true, msg }),
      (error: unknown) => ({ ok: false, msg: `Nota ${nota_fiscal} não relançada: ${refusalOrThrow(error).message}` }),
    );
    results.push({ chave, ...result });
  }
  return results;
}

function describe(rows: readonly RecheckRow[]): string[] {
  if (rows.length === 0) return ['Nenhuma nota lançada espera conferência.'];
  return [
    ...rows.flatMap(({ chave, nota_fiscal, emitente, fantasia, diferencas, duvidas }) => [
      `${chave}  Nota ${nota_fiscal} de ${emitente}, em ${fantasia}`,
      ...diferencas.map((difference) => `  mudaria  ${difference}`),
      ...duvidas.map((doubt) => `   dúvida  ${doubt}`),
    ]),
    ...(rows.some(({ diferencas }) => diferencas.length > 0)
      ? ['', 'Para relançar as que mudariam: recheck --relaunch CHAVE..., ou recheck --relaunch all.']
      : []),
  ];
}

export async function recheck({ relaunch: keys, json }: { relaunch?: string[]; json?: boolean }): Promise<void> {
  const { relaunched, invoices } = await withNetwork(async (runtime, actor) => {
    const found = await findAll(runtime, actor);
    if (!keys) return { relaunched: [], invoices: found };
    return { relaunched: await relaunchPicked(runtime, actor, found, keys), invoices: await findAll(runtime, actor) };
  });
  if (relaunched.some(({ ok }) => !ok)) process.exitCode = 1;
  console.log(
    json
      ? JSON.stringify({ relaunched, invoices }, null, 2)
      : [...relaunched.map(({ msg }) => msg), ...describe(invoices)].join('\n'),
  );
}
