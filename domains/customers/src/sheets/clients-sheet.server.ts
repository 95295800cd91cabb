import {
  fieldErrors,
  folded,
  ignoredCell,
  mapInTurns,
  permissionFor,
  plainWords,
  pluck,
  type RowResult,
  sentences,
  shareNoFirstWord,
} from '@webgestor/contract';
import { decimal, STATES } from '@webgestor/core';
import { type Database, insertRows, updateRows } from '@webgestor/database';
import { serveSheet, type SheetRow } from '@webgestor/files';
import { can, type RecordChange, type Stored } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { agreements as agreementsRegister } from '../agreements/agreements.contract.ts';
import { personKind, storeClient } from '../clients/client-fields.contract.ts';
import { clientsScreen } from '../clients/clients.contract.ts';
import { lockAccounts } from '../clients/lock-accounts.server.ts';
import { networkToday } from '../clients/network-today.server.ts';
import { clientsByKey, keyOfAnother, keysOf } from './client-finder.server.ts';
import { clientsSheet } from './sheets.contract.ts';

type Values = SheetRow<typeof clientsSheet>['values'];
type Fields = Record<string, unknown>;
type Given = Fields & { cliente: string; cli_cpf?: string | null };
type Client = Stored<'clientes'>;

const TITLES: Record<string, string> = {
  ...Object.fromEntries(Object.entries(clientsSheet.columns).map(([field, { title }]) => [field, title])),
  cli_inativo: 'Ativo',
};
const STORED = Object.keys(TITLES).filter((field) => field !== 'convenio' && field !== 'ativo');
const DEFAULTS: Fields = {
  cli_limite: '0',
  cli_dia_pagamento: 0,
  cli_prazo: 30,
  cli_bloqueado: false,
  cli_inativo: false,
  avisos_sms: false,
};
const STATE_BY_NAME = new Map(STATES.map(({ name, uf }) => [folded(name), uf]));

interface Change {
  before: Client | undefined;
  given: Given;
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

/** A row as the register takes it. A cell that the register would refuse is left out, with a warning. */
function accept(values: Values, today: string): { given: Given; warnings: string[] } {
  const typed = { ...values, cli_uf: STATE_BY_NAME.get(folded(values.cli_uf ?? '')) ?? values.cli_uf };
  const errors = fieldErrors(storeClient, typed);
  if ((values.cli_nascimento ?? '') > today) errors.cli_nascimento = 'A data está no futuro.';
  const sound = Object.fromEntries(Object.entries(typed).filter(([field]) => !(field in errors)));
  const { cli_bloqueado, ativo, cli_limite, avisos_sms } = values;
  return {
    given: {
      ...storeClient.parse(sound),
      cli_bloqueado,
      cli_limite,
      avisos_sms,
      cli_inativo: ativo === undefined ? undefined : !ativo,
    },
    warnings: Object.entries(errors).map(([field, message = '']) => ignoredCell(TITLES[field]!, message)),
  };
}

/** One who came in with no CPF, card or code, as when the CPF was mistyped, and of whom the row says nothing else. */
function keylessNamesake(given: Given, known: Map<string, Client>): Client | undefined {
  const namesake = known.get(`name ${given.cliente}`);
  const agrees = (field: keyof Client): boolean =>
    !given[field] || !namesake?.[field] || given[field] === namesake[field];
  return (['cli_nascimento', 'cli_rg', 'cli_telefone', 'cli_celular', 'cli_email', 'cli_endereco'] as const).every(
    agrees,
  )
    ? namesake
    : undefined;
}

/** Finds a row's client, or says why it cannot be stored. `taken` has the line that first named each key. */
function identify(
  line: number,
  given: Given,
  known: Map<string, Client>,
  taken: Map<string, number>,
): Client | string | undefined {
  const keys = keysOf(given);
  const earlierKey = keys.find((key) => taken.has(key));
  const what = { cpf: 'o CPF/CNPJ', card: 'o cartão', code: 'o código', name: 'o nome' }[
    earlierKey?.split(' ')[0] ?? ''
  ];
  if (earlierKey) return `Repete ${what} da linha ${taken.get(earlierKey)}.`;

  const [keyed, other] = uniqBy(
    keys.flatMap((key) => known.get(key) ?? []),
    ({ cliente_id }) => cliente_id,
  );
  const isAnother = ({ cli_cpf, cliente }: Client): boolean =>
    cli_cpf && given.cli_cpf ? cli_cpf !== given.cli_cpf : shareNoFirstWord(cliente, given.cliente);
  const clash = other ?? (keyed && isAnother(keyed) ? keyed : undefined);
  if (clash) return keyOfAnother(clash);
  if (keyed && taken.has(`id ${keyed.cliente_id}`))
    return `É o mesmo cliente da linha ${taken.get(`id ${keyed.cliente_id}`)}.`;

  const namesake = keyed ? undefined : keylessNamesake(given, known);
  const client = keyed ?? (namesake && !taken.has(`id ${namesake.cliente_id}`) ? namesake : undefined);
  for (const key of client ? [...keys, `id ${client.cliente_id}`] : keys) taken.set(key, line);
  return client;
}

async function store(
  tx: Database,
  changes: readonly Change[],
  newAgreements: readonly string[],
  today: string,
): Promise<RecordChange[]> {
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
  const ids = await insertRows(tx, 'clientes', added).returning('cliente_id').execute();
  const changed = changes.flatMap((change) =>
    change.before ? { before: change.before, after: columnsOf(change) } : [],
  );
  await updateRows(
    tx,
    'clientes',
    ['cliente_id'],
    changed.map(({ before, after }) => ({ ...after, cliente_id: before.cliente_id, versao: before.versao + 1 })),
  );

  const history = (record: number, after: Given, before?: Fields): RecordChange => {
    const fields = Object.keys(after).filter((field) => after[field] !== ((before ?? DEFAULTS)[field] ?? null));
    const only = (side: Fields): Fields => Object.fromEntries(fields.map((field) => [field, side[field]]));
    return {
      entity: 'clientes',
      record,
      description: after.cliente,
      before: before && only(before),
      after: only(after),
    };
  };
  return [
    ...added.map((after, index) => history(ids[index]!.cliente_id, after)),
    ...changed.map(({ before, after }) => history(before.cliente_id, after, before)),
  ];
}

export const clientsSheetArea = serveSheet({
  kind: clientsSheet,
  entity: 'clientes',
  async plan(work, rows) {
    const { tx } = work;
    await lockAccounts(tx);
    const today = await networkToday(work);
    const accepted = await mapInTurns(rows, ({ values }) => accept(values, today));
    const known = await clientsByKey(tx, pluck(accepted, 'given'));
    const agreements = await agreementIds(tx);
    const taken = new Map<string, number>();
    const changes: Change[] = [];
    // A client with no key belongs first to the row that has none either.
    const keyless = new Set(accepted.flatMap(({ given }) => keysOf(given)).filter((key) => key.startsWith('name ')));
    const adoptable = new Map([...known].filter(([key]) => !keyless.has(key)));

    const results = rows.map(({ line, values }, index): RowResult => {
      const about = { linha: line, registro: values.cliente };
      const { given, warnings } = accepted[index]!;
      const before = identify(line, given, keyless.has(keysOf(given)[0]!) ? known : adoptable, taken);
      if (typeof before === 'string') return { ...about, situacao: 'recusado', msg: before };
      const change = { before, given, agreement: values.convenio };
      const different = differences(change, agreements);
      if (different.length > 0) changes.push(change);
      const situacao = !before ? 'criado' : different.length > 0 ? 'alterado' : 'igual';
      return { ...about, situacao, msg: sentences(before && different.join(', '), ...warnings) };
    });
    const newAgreements = uniqBy(
      changes.flatMap(({ agreement }) => agreement ?? []),
      plainWords,
    ).filter((name) => !agreements.has(plainWords(name)));
    const blocks = changes.some(({ before, given }) => before && given.cli_bloqueado === !before.cli_bloqueado);
    return {
      results,
      denied: [
        blocks && !can(work.actor, permissionFor(clientsScreen, 'bloquear')) && 'bloquear ou desbloquear clientes',
        newAgreements.length > 0 &&
          !can(work.actor, permissionFor(agreementsRegister.screen, 'gravar')) &&
          'cadastrar convênios',
      ],
      notes:
        newAgreements.length > 0
          ? [`Convênios novos, criados só com o nome: ${newAgreements.slice(0, 20).join(', ')}.`]
          : [],
      apply: () => store(tx, changes, newAgreements, today),
    };
  },
});
