import { fieldErrors, plainWords, pluck, type RowResult, uniqueBy } from '@webgestor/platform/contract';
import {
  type Database,
  insertRows,
  serveSheet,
  type SheetRow,
  type Stored,
  updateRows,
} from '@webgestor/platform/server';
import { decimal } from '@webgestor/core';
import { personKind, storeClient } from '../clients/client-fields.contract.ts';
import { lockAccounts } from '../clients/lock-accounts.server.ts';
import { networkToday } from '../clients/network-today.server.ts';
import { clientsByKey, keysOf } from './client-finder.server.ts';
import { clientsSheet } from './sheets.contract.ts';

type Row = SheetRow<typeof clientsSheet>;
type Fields = Record<string, unknown>;
type Client = Stored<'clientes'>;

const TITLES: Record<string, string> = Object.fromEntries(
  Object.entries(clientsSheet.columns).map(([field, { title }]) => [field, title]),
);
const STORED = Object.keys(TITLES).filter((field) => field !== 'convenio');
const DEFAULTS: Fields = { cli_limite: '0', cli_dia_pagamento: 0, cli_prazo: 30, cli_bloqueado: false };

interface Change {
  before: Client | undefined;
  given: Fields & { cliente: string; cli_cpf?: string | null };
  agreement: string | undefined;
}

async function agreementIds(tx: Database): Promise<Map<string, number>> {
  const agreements = await tx.selectFrom('convenios').select(['convenio', 'convenio_id']).execute();
  return new Map(agreements.map(({ convenio, convenio_id }) => [plainWords(convenio), convenio_id]));
}

function differences({ before, given, agreement }: Change, agreements: Map<string, number>): string[] {
  const stored: Fields = { ...before, cli_limite: before && decimal(before.cli_limite).toFixed(2) };
  const changed = STORED.filter((field) => given[field] !== undefined && given[field] !== stored[field]);
  const moved = agreement && agreements.get(plainWords(agreement)) !== before?.convenio_id;
  return [...changed, ...(moved ? ['convenio'] : [])].map((field) => TITLES[field]!);
}

/** Tells what a row asks for, or why it cannot be done. `taken` has the line that first named each key. */
function changeOf(
  { line, values }: Row,
  known: Map<string, Client>,
  taken: Map<string, number>,
): Change | Pick<RowResult, 'coluna' | 'msg'> {
  const [wrong] = Object.entries(fieldErrors(storeClient, values));
  if (wrong) return { coluna: TITLES[wrong[0]], msg: wrong[1] };
  const keys = keysOf(values);
  const [before, other] = uniqueBy(
    keys.flatMap((key) => known.get(key) ?? []),
    ({ cliente_id }) => cliente_id,
  );
  const clash = other ?? (before?.cli_cpf && values.cli_cpf && before.cli_cpf !== values.cli_cpf ? before : undefined);
  if (clash) return { msg: `O cartão ou o código já é de ${clash.cliente} (código ${clash.cliente_id}).` };

  if (before) keys.push(`id ${before.cliente_id}`);
  const earlier = keys.map((key) => taken.get(key)).find(Boolean);
  if (earlier) return { msg: `Repete o CPF/CNPJ, o cartão, o código ou o nome da linha ${earlier}.` };
  for (const key of keys) taken.set(key, line);
  const { cli_bloqueado, cli_limite, convenio } = values;
  const given = {
    ...storeClient.parse(values),
    cli_bloqueado,
    cli_limite: cli_limite && decimal(cli_limite).toFixed(2),
  };
  return { before, given, agreement: convenio };
}

async function store(
  tx: Database,
  changes: readonly Change[],
  newAgreements: readonly string[],
  today: string,
): Promise<void> {
  await insertRows(
    tx,
    'convenios',
    newAgreements.map((convenio) => ({ convenio })),
  ).execute();
  const agreements = await agreementIds(tx);
  const columnsOf = ({ before, given, agreement }: Change) => {
    const stored: Fields = before ?? DEFAULTS;
    return {
      ...Object.fromEntries(STORED.map((field) => [field, given[field] ?? stored[field] ?? null])),
      cliente: given.cliente,
      pessoa: personKind(given.cli_cpf ? given : (before ?? {})),
      convenio_id: agreement ? agreements.get(plainWords(agreement)) : (before?.convenio_id ?? null),
    };
  };
  const added = changes
    .filter(({ before }) => !before)
    .map((change) => ({ ...columnsOf(change), cli_data_cadastro: today }));
  await insertRows(tx, 'clientes', added).execute();
  const changed = changes.flatMap((change) =>
    change.before
      ? { ...columnsOf(change), cliente_id: change.before.cliente_id, versao: change.before.versao + 1 }
      : [],
  );
  await updateRows(tx, 'clientes', ['cliente_id'], changed);
}

export const clientsSheetArea = serveSheet({
  kind: clientsSheet,
  entity: 'clientes',
  async plan(work, rows) {
    const { tx } = work;
    await lockAccounts(tx);
    const known = await clientsByKey(tx, pluck(rows, 'values'));
    const agreements = await agreementIds(tx);
    const taken = new Map<string, number>();
    const changes: Change[] = [];

    const results = rows.map((row): RowResult => {
      const about = { linha: row.line, registro: row.values.cliente };
      const change = changeOf(row, known, taken);
      if (!('given' in change)) return { ...about, ...change, situacao: 'recusado' };
      const different = differences(change, agreements);
      if (different.length === 0) return { ...about, situacao: 'igual' };
      changes.push(change);
      return change.before
        ? { ...about, situacao: 'alterado', msg: different.join(', ') }
        : { ...about, situacao: 'criado' };
    });
    const newAgreements = uniqueBy(
      changes.flatMap(({ agreement }) => agreement ?? []),
      plainWords,
    ).filter((name) => !agreements.has(plainWords(name)));
    return {
      results,
      notes:
        newAgreements.length > 0
          ? [`Convênios novos, criados só com o nome: ${newAgreements.slice(0, 20).join(', ')}.`]
          : [],
      apply: async () => store(tx, changes, newAgreements, await networkToday(work)),
    };
  },
});
