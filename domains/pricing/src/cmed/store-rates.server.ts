import type { Database } from '@webgestor/database';
import type { StoreRates } from './cmed.contract.ts';

/** Sources disagree on these, so a store can change its own. */
const STATES_BY_RATE = {
  '17': 'ES MS MT RS SC',
  '18': 'AP MG SP',
  '19': 'AC GO PA SE',
  '19.5': 'PR RO',
  '20': 'AM CE DF PB RN RR TO',
  '20.5': 'AL BA PE',
  '22': 'RJ',
  '22.5': 'PI',
  '23': 'MA',
};
const CHEAPER_GENERICS = ['MG', 'SP'];

/** Every store's rates, the head office's first. */
export async function ratesOfStores(tx: Database): Promise<StoreRates[]> {
  const stores = await tx
    .selectFrom('filiais as f')
    .leftJoin('aliquotas_cmed as a', 'a.filial_id', 'f.filial_id')
    .select(['f.filial_id', 'estado', 'aliquota', 'aliquota_generico', 'alc'])
    .orderBy('is_central', 'desc')
    .execute();
  return stores.map(({ filial_id, estado, aliquota, aliquota_generico, alc }) => {
    const [usual] = Object.entries(STATES_BY_RATE).find(([, states]) => states.includes(estado))!;
    const generic = aliquota_generico ?? (CHEAPER_GENERICS.includes(estado) ? '12' : usual);
    return { filial_id, aliquota: aliquota ?? usual, aliquota_generico: generic, alc: alc ?? false } as StoreRates;
  });
}

/** The list's price columns that hold in a store. */
export function columnsOf({
  aliquota,
  aliquota_generico,
  alc,
}: StoreRates): Record<'comum' | 'generico' | 'isento', string> {
  const key = (rate: string): string => (alc && rate !== '0' ? `${rate} ALC` : rate);
  return { comum: key(aliquota), generico: key(aliquota_generico), isento: '0' };
}

export async function headOfficeColumns(tx: Database): Promise<ReturnType<typeof columnsOf>> {
  return columnsOf((await ratesOfStores(tx))[0]!);
}
