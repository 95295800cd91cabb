import { groupBy, type InputOf, mapInTurns, notFound, pluck, pluralise, refusal } from '@webgestor/contract';
import { among } from '@webgestor/database';
import { audit, auditRecords, handle, requireStore, type Work } from '@webgestor/server';
import { headOffice, requireStoreRow, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { someOf } from '../prices/prices.contract.ts';
import { controlState } from '../product-states/control.ts';
import { NamedRegisters } from '../product-states/named-registers.server.ts';
import {
  editOf,
  fieldsOf,
  type ProductEdit,
  type ProductState,
  shownValue,
  STATE_FIELDS,
  type StateField,
  TERM_FIELDS,
} from '../product-states/product-state.ts';
import { historyOf, readStates, writeStates } from '../product-states/product-states.server.ts';
import { lockCatalog } from '../products/lock-catalog.server.ts';
import { matchingProducts } from '../products/products.server.ts';
import { type Assignment, assignProducts, isEmpty, NOTHING_ASSIGNED, previewAssignment } from './tidying.contract.ts';

function wishesOf(assignment: Assignment, registers: NamedRegisters): (stored: ProductState) => Partial<ProductState> {
  const { controle, substancia_id, farmacia_popular, revisado, sngpc_unidade, ...fields } = assignment;
  const given: Partial<ProductState> = Object.fromEntries(
    Object.entries(fields).filter(([, value]) => (value ?? '') !== ''),
  );
  const substance = substancia_id && registers.nameOf('substancias', substancia_id);
  if (substancia_id && !substance) throw notFound();
  return (stored) => ({
    ...given,
    ...(controle && controlState(controle)),
    ...(substance && { substancias: registers.withSubstances(stored, [substance]) }),
    ...(revisado && { revisar: false }),
    sngpc_unidade: sngpc_unidade || undefined,
    beneficio_id: given.beneficio_id ?? registers.popularPharmacy(farmacia_popular ?? undefined, stored),
    subcategoria_id:
      [given.subcategoria_id ?? null, stored.subcategoria_id].find(
        (id) => registers.subcategoryUnder(given.categoria_id ?? stored.categoria_id, id) !== null,
      ) ?? (given.categoria_id ? null : undefined),
  });
}

async function plan(
  work: Work,
  { produtos, form, filial_id = form?.filial_id, ...assignment }: InputOf<typeof assignProducts>,
): Promise<{ store: Store; registers: NamedRegisters; edits: ProductEdit[] }> {
  const { tx, actor } = work;
  if (!produtos?.length && !form) throw refusal('invalid-input', 'Nenhum produto selecionado');
  if (isEmpty(assignment)) throw refusal('invalid-input', NOTHING_ASSIGNED, { field: 'categoria_id' });
  const store = await (filial_id ? requireStoreRow(tx, filial_id) : headOffice(tx));
  if (assignment.padrao_comissao_id || assignment.desconto_maximo) requireStore(actor, store.filial_id);
  const ids = produtos?.length
    ? produtos
    : pluck(await matchingProducts(work, form!).select('p.produto_id').execute(), 'produto_id');
  const registers = await new NamedRegisters(tx).load();
  const wishes = wishesOf(assignment, registers);
  const states = await readStates(tx, store.filial_id, ids);
  const edits = await mapInTurns([...states], ([id, stored]) => editOf(id, stored, wishes(stored)));
  return { store, registers, edits: edits.filter(({ changed }) => changed.length > 0) };
}

function shownIn(state: ProductState, name: StateField, { nameOf }: NamedRegisters): string {
  const learned = name === 'c_class_trib_informado' && state.c_class_trib_notas;
  return shownValue(name, state[name], nameOf).replace(/^—$/, learned ? `${learned} das notas` : 'Em branco');
}

const preview = handle(previewAssignment, async (input, work) => {
  const { store, registers, edits } = await plan(work, input);
  const lista = fieldsOf(STATE_FIELDS).flatMap((name) => {
    const own = edits.filter(({ changed }) => changed.includes(name));
    const valuesOf = (side: 'before' | 'after'): string => {
      const groups = [...groupBy(own, (edit) => shownIn(edit[side], name, registers))];
      const most = groups.sort(([, first], [, second]) => second.length - first.length);
      return someOf(most.map(([value, { length }]) => (groups.length > 1 ? `${value} (${length})` : value)));
    };
    const campo = `${STATE_FIELDS[name].label}${name in TERM_FIELDS ? ` em ${store.fantasia}` : ''}`;
    return own.length > 0 ? { campo, antes: valuesOf('before'), depois: valuesOf('after'), produtos: own.length } : [];
  });
  return { lista };
});

const assign = handle(assignProducts, async (input, work) => {
  const { tx } = work;
  await lockCatalog(tx);
  const { store, registers, edits } = await plan(work, input);
  await registers.createMissing(edits);
  await writeStates(work, { storeId: store.filial_id, reason: 'Alteração em lote' }, edits);

  // A product with no commission yet takes its category's, as a new one would.
  await sql`
    insert into precos (produto_id, filial_id, padrao_comissao_id, desconto_maximo)
    select produto_id, filial_id, padrao_comissao_id, desconto_maximo
    from produtos
    join condicoes_categoria using (categoria_id)
    where ${among(
      'produto_id',
      edits.map(({ produto_id }) => produto_id!),
    )}
      and not exists (select from precos o
        where o.produto_id = produtos.produto_id and o.padrao_comissao_id is not null)
    on conflict (produto_id, filial_id) do update
    set padrao_comissao_id = excluded.padrao_comissao_id,
      desconto_maximo = coalesce(precos.desconto_maximo, excluded.desconto_maximo)`.execute(tx);

  const msg = `${pluralise(edits.length, 'produto alterado', 'produtos alterados')}.`;
  const changes = edits.map((edit) => historyOf(edit, store.filial_id));
  await auditRecords(work, 'alterar', changes);
  const after = Object.fromEntries(
    changes.flatMap((change) => Object.entries(change.after!)).filter(([name]) => name !== 'substancias'),
  );
  await audit(work, { action: 'alterar', entity: 'produtos', description: `Alteração em lote: ${msg}`, after });
  return { msg };
});

export const assignRoutes = [preview, assign];
