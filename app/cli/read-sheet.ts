import { readUpload, requireColumns, sameThread } from '@webgestor/files';
import { importerNamed, sheetAt } from './sheet-kinds.ts';

export async function readSheet(path: string, kindName: string): Promise<void> {
  const importer = importerNamed(kindName);
  const reading = await readUpload(sameThread, importer.kind.columns, { arquivo: sheetAt(path) }, new Date());
  requireColumns(reading);
  const rows = reading.rows.map(({ values }) => importer.present?.(values) ?? values);
  const errors = reading.errors.map(({ row, column, message }) => ({ row, column, message }));
  console.log(JSON.stringify({ rows, errors }, null, 2));
  for (const note of reading.notes) console.error(note);
}
