import { endpoint, field, register, REGISTER_ACTIONS, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';

// The small registers that a product's form picks from.

export const CATALOGUE_RIGHTS = {
  actions: REGISTER_ACTIONS,
  editors: ['Gerente', 'Compras'],
  viewers: ['Consulta'],
} as const;

const table = { ...CATALOGUE_RIGHTS, group: 'Tabelas' } as const;

/** From 0 to 100. */
export const share = field.percent.refine((value) => Number(value) <= 100, 'Use no máximo 100%');

export const commissionPatterns = register({
  screen: screen({
    ...table,
    editors: ['Gerente'],
    name: 'Comissoes',
    title: 'Padrões de Comissão',
    path: 'padroes-de-comissao',
  }),
  table: 'padroes_comissao',
  path: 'cadastros/comissoes/',
  noun: 'o padrão de comissão',
  idField: 'padrao_comissao_id',
  nameField: 'padrao_comissao',
  fields: { padrao_comissao: field.requiredText(50), percentual: share },
});

export const purchaseGroups = register({
  screen: screen({ ...table, name: 'GruposCompra', title: 'Grupos de Compras', path: 'grupos-de-compras' }),
  table: 'grupos_compra',
  path: 'cadastros/grupoCompras/',
  noun: 'o grupo de compras',
  idField: 'grupo_id',
  nameField: 'grupo',
  fields: { grupo: field.requiredText(50) },
});

export const taxations = register({
  screen: screen({ ...table, name: 'Tributacoes', title: 'Tributações', path: 'tributacoes' }),
  table: 'tributacoes',
  path: 'cadastros/tributacoes/',
  noun: 'a tributação',
  idField: 'cod_tributacao',
  nameField: 'tributacao',
  fields: { tributacao: field.requiredText(50) },
});

export const benefits = register({
  screen: screen({ ...table, name: 'Beneficios', title: 'Benefícios', path: 'beneficios' }),
  table: 'beneficios',
  path: 'cadastros/beneficios/',
  noun: 'o benefício',
  idField: 'beneficio_id',
  nameField: 'beneficio',
  fields: { beneficio: field.requiredText(50) },
});

export const units = register({
  screen: screen({ ...table, name: 'Unidades', title: 'Unidades de Medida', path: 'unidades-de-medida' }),
  table: 'unidades',
  path: 'cadastros/unidadeMedida/',
  noun: 'a unidade de medida',
  idField: 'unidade_id',
  nameField: 'unidade',
  fields: { unidade: field.requiredText(6).toUpperCase(), descricao: field.requiredText(50) },
});

export const medicineClasses = register({
  screen: screen({
    ...table,
    name: 'ClassesMedicamento',
    title: 'Classes de Medicamento',
    path: 'classes-de-medicamento',
  }),
  table: 'classes_medicamento',
  path: 'cadastros/classesMedicamento/',
  noun: 'a classe de medicamento',
  idField: 'class_med',
  nameField: 'classe',
  fields: { classe: field.requiredText(50) },
});

export const subcategories = register({
  screen: screen({
    ...CATALOGUE_RIGHTS,
    group: 'Cadastros',
    name: 'Subcategorias',
    title: 'Subcategorias',
    path: 'subcategorias',
  }),
  table: 'subcategorias',
  path: 'cadastros/subcategorias/',
  noun: 'a subcategoria',
  idField: 'subcategoria_id',
  nameField: 'subcategoria',
  fields: { subcategoria: field.requiredText(50), categoria_id: field.optionalId, desconto: field.orBlank(share) },
  derived: { categoria: z.string().nullable() },
});

/** The lists of Portaria SVS/MS 344/98. */
export const CONTROLLED_LISTS = [
  'A1',
  'A2',
  'A3',
  'B1',
  'B2',
  'C1',
  'C2',
  'C3',
  'C4',
  'C5',
  'D1',
  'D2',
  'F1',
  'F2',
  'F3',
  'F4',
];

export const controlledList = field.orBlank(
  z.string().refine((list) => CONTROLLED_LISTS.includes(list), 'Escolha uma das listas de controle'),
);

export const substances = register({
  screen: screen({
    ...CATALOGUE_RIGHTS,
    group: 'Cadastros',
    name: 'Substancias',
    title: 'Substâncias',
    path: 'substancias',
  }),
  table: 'substancias',
  path: 'cadastros/substancias/',
  noun: 'a substância',
  idField: 'substancia_id',
  nameField: 'substancia',
  fields: { substancia: field.requiredText(150), lista: controlledList },
});

export const listControlledLists = endpoint({
  method: 'GET',
  path: 'cadastros/listas/',
  summary: 'The lists of controlled substances',
  kind: 'query',
  access: SIGNED_IN,
  input: field.nothing,
  output: field.listOf(z.object({ lista_id: field.id, lista: z.string() })),
});
