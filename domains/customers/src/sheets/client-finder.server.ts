import { indexBy, type RowResult, shareNoFirstWord } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { requireRight, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { CLIENT_DATA_RIGHT } from '../clients/client-data.contract.ts';

type Client = Stored<'clientes'>;

/** How a sheet's row names a client. */
export interface ClientNames {
  cli_cpf?: string | null;
  cli_cartao?: string | null;
  integracao_id?: string | null;
  cliente?: string;
}

export const cardNumber = (typed: string | null | undefined): string | undefined => typed?.replace(/[\s.-]/g, '');

/** What identifies a client, the surest first. A name counts only for one who has nothing else. */
export function keysOf({ cli_cpf, cli_cartao, integracao_id, cliente }: ClientNames): string[] {
  const keys = [
    cli_cpf && `cpf ${cli_cpf}`,
    cli_cartao && `card ${cardNumber(cli_cartao)}`,
    integracao_id && `code ${integracao_id}`,
  ];
  const given = keys.flatMap((key) => key || []);
  return given.length > 0 || !cliente ? given : [`name ${cliente}`];
}

/** Looks up in one query all the clients that rows may name. A code that a store pushed is that store's, and is not searched. */
export async function clientsByKey(tx: Database, rows: readonly ClientNames[]): Promise<Map<string, Client>> {
  const given = (pick: (row: ClientNames) => string | null | undefined): string[] =>
    rows.flatMap((row) => pick(row) || []);
  const found = await tx
    .selectFrom('clientes')
    .selectAll()
    .where((client) =>
      client.or([
        among(
          'cli_cpf',
          given(({ cli_cpf }) => cli_cpf),
        ),
        among(
          'cli_cartao',
          given(({ cli_cartao }) => cardNumber(cli_cartao)),
        ),
        sql<boolean>`(filial_id is null and ${among(
          'integracao_id',
          given(({ integracao_id }) => integracao_id),
        )})`,
        sql<boolean>`(cli_cpf is null and ${among(
          'cliente',
          given(({ cliente }) => cliente),
        )})`,
      ]),
    )
    .where('anonimizado_em', 'is', null)
    .execute();
  const entries = found.flatMap((client) =>
    keysOf({ ...client, integracao_id: client.filial_id ? null : client.integracao_id }).map((key) => ({
      key,
      client,
    })),
  );
  return new Map([...indexBy(entries, ({ key }) => key)].map(([key, { client }]) => [key, client]));
}

export const keyOfAnother = ({ cliente, cliente_id }: Client): string =>
  `O cartão ou o código já é de ${cliente} (código ${cliente_id}).`;

/** For a sheet about clients who must already exist: gives a row's client, or its refusal. */
export async function clientFinder(
  { tx, actor }: Work,
  rows: readonly ClientNames[],
): Promise<(names: ClientNames & { nome?: string }, linha: number) => Client | RowResult> {
  if (rows.some(({ cli_cpf }) => cli_cpf)) requireRight(actor, CLIENT_DATA_RIGHT);
  const known = await clientsByKey(tx, rows);
  return (names, linha) => {
    const [key] = keysOf(names);
    const registro = names.cli_cpf ? formatTaxId(names.cli_cpf) : (names.cli_cartao ?? names.integracao_id ?? '');
    const msg = key
      ? 'Cliente não encontrado. Importe antes a planilha de clientes.'
      : 'Informe o CPF/CNPJ, o cartão ou o código do cliente.';
    const client = known.get(key ?? '');
    if (!client) return { linha, situacao: 'recusado', registro, msg };
    const isOther = !names.cli_cpf && names.nome && shareNoFirstWord(names.nome, client.cliente);
    return isOther ? { linha, situacao: 'recusado', registro: names.nome!, msg: keyOfAnother(client) } : client;
  };
}
