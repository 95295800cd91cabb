import { permissionFor } from '@webgestor/platform/contract';
import { among, type Database, type Schema } from '@webgestor/platform/server';
import { RULED_FIELDS } from '@webgestor/stores/contract';
import { sql } from 'kysely';
import { SELLER_ACCESS } from '../sellers/sellers.contract.ts';
import type { Grantable } from '../profiles/grantable.server.ts';
import type { AuditEntry } from './audit.contract.ts';
import type { ValueNames } from './changes.ts';
import { CHOICES } from './field-labels.ts';

/** The fields that hold another record's id: its table, its name's column and, when it is not the field, its id's. */
const REFERENCES: Record<string, [table: keyof Schema, name: string, id?: string]> = {
  beneficio_id: ['beneficios', 'beneficio'],
  categoria_id: ['categorias', 'categoria'],
  central_id: ['centrais', 'central'],
  centro_custo_id: ['centros_custo', 'centro_custo'],
  class_med: ['classes_medicamento', 'classe'],
  cod_tributacao: ['tributacoes', 'tributacao'],
  convenio_id: ['convenios', 'convenio'],
  estabelecimento_id: ['estabelecimentos', 'estabelecimento'],
  favorecido_id: ['favorecidos', 'favorecido'],
  filial_id: ['filiais', 'fantasia'],
  fornecedor_id: ['fornecedores', 'fornecedor'],
  grupo_compra_id: ['grupos_compra', 'grupo', 'grupo_id'],
  lojas: ['filiais', 'fantasia', 'filial_id'],
  padrao_comissao_id: ['padroes_comissao', 'padrao_comissao'],
  perfil_id: ['perfis', 'nome_perfil'],
  plano_contas_id: ['plano_contas', 'plano_contas'],
  produtos: ['produtos', 'produto', 'produto_id'],
  storeIds: ['filiais', 'fantasia', 'filial_id'],
  subcategoria_id: ['subcategorias', 'subcategoria'],
};

/** The names that the program itself knows. */
export function fixedNames({ screens, dataRights, reports }: Grantable): ValueNames {
  const reportNames = Object.fromEntries(
    reports.flatMap(({ relatorios }) => relatorios.map((report) => [report.relatorio_id, report.nome_relatorio])),
  );
  const permissions = screens.flatMap((screen) => [
    [screen.name, screen.title] as const,
    ...Object.entries(screen.actions).map(
      ([action, label]) => [permissionFor(screen, action), `${screen.title}: ${label}`] as const,
    ),
  ]);
  const flags = Object.entries(SELLER_ACCESS).flatMap(([group, labels]) =>
    Object.entries<string>(labels).map(([flag, label]) => [flag, `${group}: ${label}`] as const),
  );
  return {
    ...CHOICES,
    acessos: Object.fromEntries(flags),
    campos_da_central: RULED_FIELDS,
    permissoes: Object.fromEntries([...permissions, ...dataRights.map(({ name, title }) => [name, title] as const)]),
    relatorios: reportNames,
    relatorios_liberados: reportNames,
  };
}

/** Today's names of the records that an entry refers to. One that was deleted since has none, and shows as its id. */
export async function referredNames(
  tx: Database,
  { antes, depois }: Pick<AuditEntry, 'antes' | 'depois'>,
): Promise<ValueNames> {
  const names: ValueNames = {};
  for (const [field, [table, name, id = field]] of Object.entries(REFERENCES)) {
    const ids = [antes?.[field], depois?.[field]].flat().filter((value) => typeof value === 'number');
    if (ids.length === 0) continue;
    const { rows } = await sql<{ id: number; name: string }>`
      select ${sql.id(id)} as id, ${sql.id(name)} as name from ${sql.table(table)} where ${among(id, ids)}`.execute(tx);
    names[field] = Object.fromEntries(rows.map((row) => [row.id, row.name]));
  }
  return names;
}
