import { refusal } from '@webgestor/contract';
import { type Database, insertRows } from '@webgestor/database';
import { joinAreas, serveRegister, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { chartOfAccounts, costCentres, establishments } from './classification.contract.ts';

export interface Classification {
  referencia: string;
  estabelecimento_id: number;
  plano_contas_id: number;
  centro_custo_id: number | null;
}

const MERCHANDISE = 'Compra de mercadorias';

export const OTHER_EXPENSES = 'Outras despesas';

const USUAL_ACCOUNTS = [
  MERCHANDISE,
  'Aluguel e condomínio',
  'Energia, água e internet',
  'Salários e encargos',
  'Impostos e taxas',
  'Tarifas bancárias e de cartões',
  'Contabilidade e sistemas',
  'Manutenção e limpeza',
  'Propaganda',
  'Fretes e entregas',
  OTHER_EXPENSES,
];

async function seedClassification({ tx }: Work, networkName: string): Promise<void> {
  await insertRows(
    tx,
    'plano_contas',
    USUAL_ACCOUNTS.map((plano_contas) => ({ plano_contas })),
  ).execute();
  await insertRows(
    tx,
    'centros_custo',
    ['Lojas', 'Administração', 'Entregas'].map((centro_custo) => ({ centro_custo })),
  ).execute();
  await tx
    .insertInto('estabelecimentos')
    .values({ estabelecimento: networkName.slice(0, 50) })
    .execute();
}

/** How merchandise is classified until someone says otherwise: by the oldest row of each register. */
export async function defaultClassification(tx: Database): Promise<Classification | undefined> {
  const { rows } = await sql<Classification>`
    select ${MERCHANDISE}::text as referencia, estabelecimento_id, plano_contas_id,
           (select min(centro_custo_id) from centros_custo) as centro_custo_id
    from estabelecimentos, plano_contas order by estabelecimento_id, plano_contas_id limit 1`.execute(tx);
  return rows[0];
}

/** Refuses a classification that names a row which does not exist. */
export async function assertClassification(tx: Database, given: Omit<Classification, 'referencia'>): Promise<void> {
  const { rows } = await sql`
    select from estabelecimentos, plano_contas
    where estabelecimento_id = ${given.estabelecimento_id} and plano_contas_id = ${given.plano_contas_id}
      and (${given.centro_custo_id}::integer is null
      or ${given.centro_custo_id} in (select centro_custo_id from centros_custo))`.execute(tx);
  if (rows.length === 0) {
    throw refusal(
      'unknown-classification',
      'O estabelecimento, o plano de contas ou o centro de custo escolhido não existe mais.',
    );
  }
}

export const classificationArea = joinAreas(
  serveRegister(chartOfAccounts),
  serveRegister(costCentres),
  serveRegister(establishments),
  { seeds: [seedClassification] },
);
