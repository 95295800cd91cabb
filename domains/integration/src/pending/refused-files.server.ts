import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { inChunksBySize } from '@webgestor/contract';
import { among, asJson } from '@webgestor/database';
import type { ExpandedFile, FileSource } from '@webgestor/files/zip';
import { type Call, transact } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { loadFiles } from '../import/import-files.server.ts';
import type { FileResult } from '../import/import.contract.ts';

/** How much of the refused files goes in one statement. */
const PER_STATEMENT = { items: 500, bytes: 4 * 1024 * 1024 };

async function refusedRow(file: ExpandedFile, { msg }: FileResult) {
  const bytes = 'bytes' in file ? file.bytes : null;
  const hash = createHash('sha256')
    .update(file.name)
    .update(bytes ?? '');
  return {
    nome: file.name,
    resumo: hash.digest('base64url'),
    motivo: msg,
    conteudo: bytes && (await promisify(gzip)(bytes)),
  };
}

/** Some tills write every receipt under one name, so a refused file has only come again if this one starts as it did. */
async function isMended(
  file: { nome: string; conteudo: Uint8Array | null },
  sources: readonly FileSource[],
): Promise<boolean> {
  const again = await sources.find(({ name }) => name === file.nome)?.read();
  const before = file.conteudo && gunzipSync(file.conteudo);
  return Boolean(again && before?.equals(again.subarray(0, before.length)));
}

/**
 * Loads what a store or its agent sent. No one is watching, so a refused file is kept for the panel. One that was
 * caught half-written leaves the list when it comes again whole.
 */
export async function loadStoreFiles(
  { runtime, actor, report }: Pick<Call, 'runtime' | 'actor'> & Partial<Pick<Call, 'report'>>,
  storeId: number,
  sources: readonly FileSource[],
): Promise<FileResult[]> {
  const failures: Parameters<typeof refusedRow>[] = [];
  const results = await loadFiles(runtime, actor, sources, {
    report,
    onRefused: (file, result) => failures.push([file, result]),
  });
  const refused: Awaited<ReturnType<typeof refusedRow>>[] = [];
  for (const failure of failures) refused.push(await refusedRow(...failure));
  const loaded = results.flatMap(({ arquivo, situacao }) => (situacao === 'recusado' ? [] : arquivo));

  await transact(runtime, actor, async ({ tx, now }) => {
    const earlier = await tx
      .selectFrom('arquivos_recusados')
      .select(['arquivo_id', 'nome', 'conteudo'])
      .where('filial_id', '=', storeId)
      .where(among('nome', loaded))
      .execute();
    const mended = [];
    for (const file of earlier) if (await isMended(file, sources)) mended.push(file.arquivo_id);
    if (mended.length > 0) await tx.deleteFrom('arquivos_recusados').where(among('arquivo_id', mended)).execute();
    const distinct = uniqBy(refused, ({ resumo }) => resumo);
    for (const some of inChunksBySize(distinct, ({ conteudo }) => conteudo?.length ?? 0, PER_STATEMENT)) {
      const rows = some.map((row) => ({ ...row, conteudo: row.conteudo?.toString('base64') }));
      await sql`
        insert into arquivos_recusados (filial_id, nome, resumo, motivo, conteudo, recebido_em)
        select ${storeId}, nome, resumo, motivo, decode(conteudo, 'base64'), ${now}
        from json_to_recordset(${asJson(rows)}) given (nome text, resumo text, motivo text, conteudo text)
        on conflict (filial_id, resumo) do update set motivo = excluded.motivo`.execute(tx);
    }
  });
  return results;
}
