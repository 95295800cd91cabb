import { SAVED } from '@webgestor/contract';
import { toLocalTime } from '@webgestor/core';
import { asJson, type Database, excluded } from '@webgestor/database';
import { type FileOrder, handleFile, publishFile } from '@webgestor/files';
import { audit, handle, handleInSteps, transact, type Work } from '@webgestor/server';
import { requireSuppliers } from '../settings/settings.server.ts';
import { buyingStores, productsOf, withBarcode } from './file-rows.server.ts';
import { fileLineOf, remittanceValues, storeValues } from './file-values.ts';
import {
  type FileFormat,
  type FileRows,
  FORMATS,
  orderFiles,
  QUOTATION_FORMATS,
  remittanceCodes,
} from './files.contract.ts';
import { type FileLayout, fileLayout, type FileValues, renderFile } from './layout.ts';
import { draftSheet, printDraft } from './print-draft.server.ts';

async function layoutOf(tx: Database, format: FileFormat, supplierId?: number | null): Promise<FileLayout> {
  const stored = await tx
    .selectFrom('layouts_pedido')
    .select('layout')
    .where('formato', '=', format)
    .where('fornecedor_id', 'is not distinct from', supplierId ?? null)
    .executeTakeFirst();
  return stored ? fileLayout.parse(stored.layout) : FORMATS[format].layout;
}

async function textFile(
  work: Work,
  name: string,
  layout: FileLayout,
  rows: FileRows,
  more: FileValues = {},
): Promise<FileOrder> {
  const [store] = await buyingStores(work, rows.filial_id ?? 0);
  const lines = withBarcode(await productsOf(work, rows)).map(fileLineOf);
  const values = { ...storeValues(store, work.now, rows.form?.sessao_id), ...more };
  const today = toLocalTime(work.now, store.fuso).date;
  return {
    name: `${name}-${today}.${layout.extensao}`,
    bytes: Buffer.from(renderFile(layout, values, lines), layout.codificacao),
  };
}

const quotationFiles = QUOTATION_FORMATS.map((format) =>
  handleFile(orderFiles[format], async (rows, work) =>
    textFile(work, FORMATS[format].title, await layoutOf(work.tx, format), rows),
  ),
);

const remittance = handleInSteps(
  orderFiles.remittance,
  async ({ filtros: { fornecedor: fornecedor_id, ...codes }, ...rows }, call) => {
    const order = await transact(call.runtime, call.actor, async (work) => {
      const [supplier] = await requireSuppliers(work.tx, [fornecedor_id]);
      await work.tx
        .insertInto('remessas')
        .values({ filial_id: rows.filial_id, fornecedor_id, filtros: asJson(codes) })
        .onConflict((conflict) => conflict.columns(['filial_id', 'fornecedor_id']).doUpdateSet(excluded('filtros')))
        .execute();
      const values = remittanceValues(codes, supplier!.forn_cnpj);
      return textFile(work, 'remessa', await layoutOf(work.tx, 'remessa', fornecedor_id), rows, values);
    });
    return publishFile(call, order);
  },
);

const readLayout = handle(orderFiles.layout, async ({ formato, fornecedor_id, filial_id }, { tx }) => {
  const last = await tx
    .selectFrom('remessas')
    .select('filtros')
    .where((row) => row.and({ filial_id: filial_id ?? 0, fornecedor_id: fornecedor_id ?? 0 }))
    .executeTakeFirst();
  return { layout: await layoutOf(tx, formato, fornecedor_id), filtros: remittanceCodes.parse(last?.filtros ?? {}) };
});

const saveLayout = handle(orderFiles.saveLayout, async ({ formato, fornecedor_id, layout }, work) => {
  const before = await layoutOf(work.tx, formato, fornecedor_id);
  await work.tx
    .insertInto('layouts_pedido')
    .values({ formato, fornecedor_id, layout: asJson(layout) })
    .onConflict((conflict) => conflict.columns(['formato', 'fornecedor_id']).doUpdateSet(excluded('layout')))
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'layouts_pedido',
    description: FORMATS[formato].title,
    before,
    after: layout,
  });
  return { msg: SAVED };
});

export const fileRoutes = [...quotationFiles, remittance, printDraft, draftSheet, readLayout, saveLayout];
