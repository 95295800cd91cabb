import { indexBy, permissionFor, plainWords, pluck, refusal, type RowResult } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, type IsoDate } from '@webgestor/core';
import { type Database, insertRows } from '@webgestor/database';
import { serveSheet, type SheetRow } from '@webgestor/files';
import { can, type RecordChange, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { billChange, insertBills, storeDays } from '../bills/bill-rows.server.ts';
import { DUE_BEFORE_ISSUE } from '../bills/bill-rules.ts';
import { referenceMonth } from '../bills/reference-month.ts';
import { chartOfAccounts } from '../classification/classification.contract.ts';
import { defaultClassification, OTHER_EXPENSES } from '../classification/classification.server.ts';
import { payees } from '../payees/payees.contract.ts';
import { billsSheet } from './bills-sheet.contract.ts';
import { type Creditor, creditorFinder, creditorKey, registerCreditors } from './creditors.server.ts';

type Values = SheetRow<typeof billsSheet>['values'];
type Accepted = Values & { creditor: Creditor };
type Terms = Pick<Values, 'contpag_num_doc' | 'contpag_valor' | 'contpag_vencimento'>;

function identityOf(creditor: Creditor, number: string, { contpag_valor, contpag_vencimento }: Terms): string {
  return [creditorKey(creditor), number, decimal(contpag_valor).toFixed(2), contpag_vencimento].join('|');
}

/** Systems write an invoice's instalment as `4821/001`, `004821-1` or just `4.821`. */
function bareNumber({ contpag_num_doc }: Terms): string {
  return contpag_num_doc
    .toUpperCase()
    .replace(/(?<=\d)[. ](?=\d{3}\b)/g, '')
    .replace(/^0*(\d+)(?:[/-]\w{1,3})?$/, '$1');
}

async function storedIdentities(tx: Database, storeId: number): Promise<Set<string>> {
  const bills = await tx
    .selectFrom('contas_vigentes')
    .select(['fornecedor_id', 'favorecido_id', 'contpag_num_doc', 'contpag_vencimento'])
    .select((row) => row('contpag_valor', '+', row.ref('contpag_transferido')).as('contpag_valor'))
    .where('filial_id', '=', storeId)
    .execute();
  return new Set(
    bills.map((bill) => {
      const id = bill.fornecedor_id ?? bill.favorecido_id;
      return identityOf({ isSupplier: bill.fornecedor_id !== null, id, name: '', taxId: null }, bareNumber(bill), bill);
    }),
  );
}

function faultOf(values: Values): [keyof Values, string] | null {
  const { contpag_datapag, contpag_valor, contpag_emissao, contpag_vencimento } = values;
  if (contpag_datapag) return ['contpag_datapag', 'Esta conta já foi paga, e só entram as que estão em aberto.'];
  if (values.situacao === 'closed')
    return ['situacao', 'Esta conta foi paga ou cancelada, e só entram as que estão em aberto.'];
  if (decimal(contpag_valor).isZero()) return ['contpag_valor', 'Informe um valor maior que zero.'];
  return contpag_emissao && contpag_vencimento < contpag_emissao ? ['contpag_vencimento', DUE_BEFORE_ISSUE] : null;
}

async function unknownAccounts(tx: Database, names: string[]): Promise<string[]> {
  const known = await tx.selectFrom('plano_contas').select('plano_contas').execute();
  const taken = new Set(pluck(known, 'plano_contas').map(plainWords));
  return uniqBy(names, plainWords).filter((name) => !taken.has(plainWords(name)));
}

/** A supplier needs no right of its own: like an invoice, a bill registers the one whose CNPJ it names. */
async function deniedRegisters({ tx, actor }: Work, bills: readonly Accepted[]): Promise<(string | false)[]> {
  const newAccounts = await unknownAccounts(
    tx,
    bills.flatMap(({ plano_contas }) => plano_contas ?? []),
  );
  const hasNewPayee = bills.some(({ creditor }) => !creditor.isSupplier && creditor.id === null);
  return [
    newAccounts.length > 0 &&
      !can(actor, permissionFor(chartOfAccounts.screen, 'gravar')) &&
      'cadastrar planos de contas',
    hasNewPayee && !can(actor, permissionFor(payees.screen, 'gravar')) && 'cadastrar favorecidos',
  ];
}

/** Each account's id by its name. Those that are unknown are registered. */
async function ensureAccounts(tx: Database, names: string[]): Promise<(name: string) => number | undefined> {
  const rows = (await unknownAccounts(tx, names)).map((plano_contas) => ({ plano_contas }));
  await insertRows(tx, 'plano_contas', rows).execute();
  const accounts = indexBy(await tx.selectFrom('plano_contas').selectAll().execute(), (row) =>
    plainWords(row.plano_contas),
  );
  return (name) => accounts.get(plainWords(name))?.plano_contas_id;
}

async function storeBills(work: Work, filial_id: number, bills: Accepted[]): Promise<RecordChange[]> {
  const { tx } = work;
  const usual = await defaultClassification(tx);
  if (!usual) throw refusal('no-reference', 'Cadastre antes um estabelecimento e um plano de contas.');
  const today: IsoDate = (await storeDays(work)).get(filial_id)!;
  const references = indexBy(
    await tx.selectFrom('referencias_fornecedor').selectAll().execute(),
    (row) => row.fornecedor_id,
  );
  const idOf = await registerCreditors(work, pluck(bills, 'creditor'));
  const accountOf = ({ plano_contas, creditor }: Accepted): string =>
    plano_contas ?? (creditor.isSupplier ? '' : OTHER_EXPENSES);
  const accountId = await ensureAccounts(tx, bills.map(accountOf).filter(Boolean));

  const rows = bills.map((bill) => {
    const { creditor, contpag_num_doc, contpag_valor, contpag_emissao, contpag_vencimento } = bill;
    const reference = (creditor.isSupplier && references.get(idOf(creditor))) || usual;
    const month = contpag_emissao ?? contpag_vencimento;
    return {
      filial_id,
      fornecedor_id: creditor.isSupplier ? idOf(creditor) : null,
      favorecido_id: creditor.isSupplier ? null : idOf(creditor),
      despesa_operacional: !creditor.isSupplier,
      estabelecimento_id: reference.estabelecimento_id,
      centro_custo_id: reference.centro_custo_id,
      plano_contas_id: (accountOf(bill) && accountId(accountOf(bill))) || reference.plano_contas_id,
      contpag_num_doc,
      contpag_valor,
      contpag_emissao: contpag_emissao ?? (contpag_vencimento < today ? contpag_vencimento : today),
      contpag_vencimento,
      contpag_observ: bill.contpag_observ ?? null,
      ...referenceMonth(month),
    };
  });
  return (await insertBills(work, rows)).map((after) => billChange({ after }));
}

export const billsSheetArea = serveSheet({
  kind: billsSheet,
  entity: 'contas_pagar',
  async plan(work, rows, { filial_id }) {
    await lockStores(work.tx, [filial_id]);
    const creditorOf = await creditorFinder(work.tx);
    const stored = await storedIdentities(work.tx, filial_id);
    const seen = new Map<string, number>();
    const accepted: Accepted[] = [];

    const results = rows.map(({ line: linha, values }): RowResult => {
      const about = { linha, registro: `${values.credor} · ${values.contpag_num_doc}` };
      const refuse = (name: keyof Values, msg: string): RowResult => ({
        ...about,
        situacao: 'recusado',
        coluna: billsSheet.columns[name].title,
        msg,
      });
      const [creditor, fault] = [creditorOf(values), faultOf(values)];
      if (fault) return refuse(...fault);
      if (!creditor) return refuse('cnpj', 'Este fornecedor não está cadastrado. Informe o CNPJ dele.');
      if (stored.has(identityOf(creditor, bareNumber(values), values))) return { ...about, situacao: 'igual' };
      const identity = identityOf(creditor, values.contpag_num_doc, values);
      if (seen.has(identity)) return refuse('contpag_num_doc', `Repete a conta da linha ${seen.get(identity)}.`);
      seen.set(identity, linha);
      accepted.push({ ...values, creditor });
      const kind = `${creditor.isSupplier ? 'Fornecedor' : 'Despesa, favorecido'}${creditor.id ? ' já cadastrado' : ' novo'}`;
      const msg = `${formatMoney(values.contpag_valor)} em ${formatDate(values.contpag_vencimento)}. ${kind}.`;
      return { ...about, situacao: 'criado', msg };
    });
    return {
      results,
      denied: await deniedRegisters(work, accepted),
      apply: () => storeBills(work, filial_id, accepted),
    };
  },
});
