import { folded, notFound, refusal } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { tiersOfPromotion } from '../offers/read-offers.server.ts';
import { isAboveZero } from '../product-form/product-rules.ts';
import { NamedRegisters } from '../product-states/named-registers.server.ts';
import {
  BLANK_STATE,
  COLUMN_FIELDS,
  editOf,
  fieldsOf,
  isSameValue,
  type ProductEdit,
  type ProductState,
  shownValue,
  STATE_FIELDS,
  type StateField,
} from '../product-states/product-state.ts';
import { readStates } from '../product-states/product-states.server.ts';
import type { Difference } from './tidying.contract.ts';

/** What each store may have its own of. The twin takes one of these whole, and only when no store has it. */
const PER_STORE = [
  'prod_prvenda',
  'prod_prcrediario',
  'prod_prfidelidade',
  'padrao_comissao_id',
  'desconto_maximo',
] as const;

export type StoreSetting = (typeof PER_STORE)[number] | 'promotion';

export interface MergePlan {
  duplicate: ProductState;
  /** What the twin's own record gains. */
  edit: ProductEdit;
  takenSettings: StoreSetting[];
  differences: Difference[];
}

/** Nobody can tell whether these were chosen or are a default, and each changes what the next invoice or sale does. */
const NEVER_TAKEN = new Set<StateField>(['prod_ativo', 'prod_unidade', 'hospitalar', 'tipo_preco', 'atualizar_preco']);
const CONTROL = new Set<StateField>(['psicotropico', 'antimicrobiano', 'lista']);
/** The twin keeps its name, and every barcode goes on working. */
const NO_CONFLICT = new Set<StateField>(['produto', 'apresentacao', 'cod_barras', 'cod_barras_hospitalar']);

const isBlank = (state: ProductState, name: StateField): boolean => isSameValue(name, state[name], BLANK_STATE[name]);

function mayTake(name: StateField, duplicate: ProductState, twin: ProductState, registers: NamedRegisters): boolean {
  if (NEVER_TAKEN.has(name) || !isBlank(twin, name)) return false;
  if (CONTROL.has(name)) return !(twin.antimicrobiano || (twin.psicotropico && name === 'antimicrobiano'));
  if (name === 'apresentacao') return !folded(twin.produto).includes(folded(duplicate.apresentacao ?? ''));
  const category = twin.categoria_id ?? duplicate.categoria_id;
  return name !== 'subcategoria_id' || registers.subcategoryUnder(category, duplicate.subcategoria_id) !== null;
}

function compareRecords(
  duplicate: ProductState,
  twin: ProductState,
  registers: NamedRegisters,
): [Partial<ProductState>, Difference[]] {
  const wishes: Partial<ProductState> = { substancias: registers.withSubstances(twin, duplicate.substancias) };
  const shown = (name: StateField, state: ProductState): string => shownValue(name, state[name], registers.nameOf);
  const differences = [...fieldsOf(COLUMN_FIELDS), 'pmc' as const, 'substancias' as const].flatMap((name) => {
    const hasNothing = isBlank(duplicate, name) && !NEVER_TAKEN.has(name);
    if (name === 'revisar' || hasNothing || isSameValue(name, duplicate[name], twin[name])) return [];
    const isTaken = name === 'substancias' || mayTake(name, duplicate, twin, registers);
    if (isTaken) (wishes[name] as unknown) ??= duplicate[name];
    if (!isTaken && NO_CONFLICT.has(name)) return [];
    return {
      campo: STATE_FIELDS[name].label,
      duplicado: shown(name, duplicate),
      produto: shown(name, twin),
      conflito: !isTaken,
    };
  });
  return [wishes, differences];
}

type StoreState = ProductState & { fantasia: string; tiers: { quantidade: number; valor_pacote: string }[] };

/** Each setting of a product as text, by store, the head office first. It is empty where a store has none. */
async function settingsOf(
  tx: Database,
  productId: number,
  registers: NamedRegisters,
): Promise<Map<StoreSetting, [store: string, text: string][]>> {
  const { rows: stores } = await sql<StoreState>`
    select v.*, t.*, fantasia, ${tiersOfPromotion} as tiers
    from precos_vigentes v join promocoes_vigentes t using (produto_id, filial_id) join filiais using (filial_id)
    where produto_id = ${productId} order by is_central desc, v.filial_id`.execute(tx);
  const { rows: unpaid } = await sql<{
    id: number;
  }>`select padrao_comissao_id as id from padroes_comissao where percentual = 0`.execute(tx);
  const shown = (name: StateField, store: ProductState): string => shownValue(name, store[name], registers.nameOf);

  function promotionAt(store: StoreState): string {
    const offers = [
      ...(isAboveZero(store.prod_prpromocao) ? [shown('prod_prpromocao', store)] : []),
      ...(store.promocao_leve > 0 ? [`leve ${store.promocao_leve} e pague ${store.promocao_pague}`] : []),
      ...store.tiers.map(({ quantidade, valor_pacote }) => `${quantidade} por ${formatMoney(valor_pacote)}`),
    ];
    const period =
      store.termino_promocao && `de ${shown('inicio_promocao', store)} a ${shown('termino_promocao', store)}`;
    return offers.length > 0 ? [...offers, period ?? []].flat().join(', ') : '';
  }
  const textAt = (name: StoreSetting, store: StoreState): string => {
    if (name === 'promotion') return promotionAt(store);
    const isNone =
      isBlank(store, name) || (name === 'padrao_comissao_id' && unpaid.some(({ id }) => id === store[name]));
    return isNone ? '' : shown(name, store);
  };
  return new Map(
    [...PER_STORE, 'promotion' as const].map((name) => [
      name,
      stores.map((store) => [store.fantasia, textAt(name, store)]),
    ]),
  );
}

/** The head office's, and then the stores that differ from it. */
function summary(stores: readonly [store: string, text: string][]): string {
  const usual = stores[0]![1];
  const others = stores.filter(([, text]) => text !== usual).map(([store, text]) => `${store}: ${text || '—'}`);
  return [usual || '—', ...others].join('; ');
}

/** The twin keeps all that it has, and gains whatever it lacks. */
export async function planMerge(tx: Database, fromId: number, toId: number): Promise<MergePlan> {
  if (fromId === toId) throw refusal('same-product', 'Escolha dois produtos diferentes.', { field: 'produto_id' });
  const states = await readStates(tx, (await headOffice(tx)).filial_id, [fromId, toId]);
  const [duplicate, twin] = [states.get(fromId), states.get(toId)];
  if (!duplicate || !twin) throw notFound();
  const registers = await new NamedRegisters(tx).load();
  const [wishes, differences] = compareRecords(duplicate, twin, registers);

  const takenSettings: StoreSetting[] = [];
  const twinSettings = await settingsOf(tx, toId, registers);
  for (const [name, stores] of await settingsOf(tx, fromId, registers)) {
    const own = twinSettings.get(name)!;
    if (stores.every(([, text], index) => text === '' || text === own[index]![1])) continue;
    const conflito = own.some(([, text]) => text !== '');
    if (!conflito) takenSettings.push(name);
    const campo = name === 'promotion' ? 'Promoção' : STATE_FIELDS[name].label;
    differences.push({ campo, duplicado: summary(stores), produto: summary(own), conflito });
  }
  differences.sort((first, second) => Number(second.conflito) - Number(first.conflito));
  return { duplicate, edit: editOf(toId, twin, wishes), takenSettings, differences };
}
