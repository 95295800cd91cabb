import { endpoint, field, type FileEndpoint, fileEndpoint } from '@webgestor/contract';
import { z } from 'zod';
import { CLOSINGS_PATH, viewingClosings } from './closings.contract.ts';

const input = z.object({ fechamento_conv_id: field.id, convenio_id: field.optionalId });

const document = (path: string, summary: string): FileEndpoint<typeof input> =>
  fileEndpoint({ path: CLOSINGS_PATH + path, summary, access: viewingClosings, input });

export const closingDocuments = {
  detailed: document('pdf/index.php', "A closing's items by client, as a PDF"),
  totalised: document('pdf/totalizado.php', "A closing's total for each client, as a PDF"),
  receipt: document('recibo/', 'The receipt of a paid closing, as a PDF'),
  sheet: document('planilha', "A closing's items as a sheet, which has no limit of rows"),
  payroll: endpoint({
    method: 'POST',
    path: `${CLOSINGS_PATH}importacao/`,
    summary: 'A closing for payroll: one line of `chapa;CPF;name;amount` for each client',
    kind: 'query',
    access: viewingClosings,
    input,
    output: z.object({ texto: z.string() }),
  }),
  payrollFile: document('importacao/arquivo', 'The same lines as a text file'),
};
