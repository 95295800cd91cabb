import { endpoint, field, pluralise, sheetColumn, sheetKind } from '@webgestor/contract';
import { z } from 'zod';
import { accountInput, inStores } from '../accounts/accounts.contract.ts';
import { MAY_RECONCILE, reconciliationScreen } from '../reconciliation/reconciliation.contract.ts';

export const MAX_OFX_BYTES = 10 * 1024 * 1024;

const loadedStatement = z.object({
  conta_financeira_id: field.id,
  conta_financeira: z.string(),
  novas: z.int(),
  repetidas: z.int(),
  conciliadas: z.int(),
  /** Each damaged row, and whatever else a person should know. */
  avisos: z.array(z.string()),
});

export type LoadedStatement = z.output<typeof loadedStatement>;

export function describeLoad({ conta_financeira, novas, repetidas, conciliadas }: LoadedStatement): string {
  const parts = [
    pluralise(novas, 'lançamento novo', 'lançamentos novos'),
    repetidas > 0 && pluralise(repetidas, 'que já existia', 'que já existiam'),
    conciliadas > 0 && pluralise(conciliadas, 'conciliado automaticamente', 'conciliados automaticamente'),
  ];
  return `${conta_financeira}: ${parts.filter(Boolean).join(', ')}.`;
}

const commanding = { method: 'POST', kind: 'command', access: inStores(MAY_RECONCILE) } as const;

export const statementsContract = {
  load: endpoint({
    ...commanding,
    path: 'tesouraria/extratos/ofx',
    summary: 'Loads an OFX and matches its rows. Sending it again changes nothing',
    bodyLimit: 1.4 * MAX_OFX_BYTES,
    input: z.object({
      arquivo: field.bytes,
      /** Which of our accounts some unknown ones are. It is remembered. */
      contas: z
        .array(z.object({ chave_ofx: field.text(70), conta_financeira_id: field.id }))
        .max(100)
        .optional(),
    }),
    output: z.object({
      extratos: z.array(loadedStatement),
      /** The accounts that are not registered, as they would be. Their rows were not loaded. */
      desconhecidas: z.array(accountInput),
    }),
  }),
  removeLast: endpoint({
    ...commanding,
    path: 'tesouraria/extratos/excluir',
    summary: "Takes back an account's last file: its matches are undone, and the rows that it added are removed",
    input: z.object({ conta_financeira_id: field.id, extrato_id: field.id }),
    output: field.message,
  }),
};

export const statementSheet = sheetKind({
  name: 'statement',
  path: 'extrato',
  title: 'Extrato bancário',
  hint: 'Para o banco que não exporta OFX. Um lançamento que a conta já tem, com a mesma data e valor, não entra duas vezes.',
  screen: reconciliationScreen,
  permission: MAY_RECONCILE,
  columns: {
    dia: sheetColumn.date('Data', {
      expected: 'Cada lançamento precisa da sua data.',
      vital: true,
      aliases: ['Data do lançamento', 'Data do movimento', 'Data mov', 'Data da transação', 'Data de movimentação'],
    }),
    historico: sheetColumn.text('Histórico', {
      aliases: ['Lançamento', 'Descrição', 'Memo', 'Movimentação', 'Título'],
    }),
    detalhes: sheetColumn.text('Detalhes', { aliases: ['Complemento', 'Descrição', 'Razão social', 'Favorecido'] }),
    valor: sheetColumn.money('Valor', { signed: true, vital: true, aliases: ['Valor do lançamento', 'Montante'] }),
    credito: sheetColumn.money('Crédito', { signed: true, vital: true, aliases: ['Créditos', 'Entrada', 'Entradas'] }),
    debito: sheetColumn.money('Débito', { signed: true, vital: true, aliases: ['Débitos', 'Saída', 'Saídas'] }),
    sinal: sheetColumn.choice(
      'D/C',
      { D: ['Débito', 'Saída', '-'], C: ['Crédito', 'Entrada', '+'] },
      { aliases: ['C/D', 'Deb/Cred', 'Natureza', 'Tipo de lançamento', 'Tipo', 'Inf'] },
    ),
    saldo: sheetColumn.money('Saldo', { signed: true, aliases: ['Saldos', 'Saldo do dia'] }),
  },
  examples: [
    { dia: '2027-01-04', historico: 'PIX RECEBIDO', valor: '48.90', saldo: '5048.90' },
    { dia: '2027-01-05', historico: 'TARIFA PACOTE DE SERVIÇOS', valor: '-89.00', saldo: '4959.90' },
  ],
  /** With none, the only bank account that the caller has. */
  options: { conta_financeira_id: field.optionalId },
});
