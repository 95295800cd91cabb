import { endpoint, field, permissionFor } from '@webgestor/contract';
import { z } from 'zod';
import { productColumns } from '../product-form/product-form.contract.ts';
import { CONTROL_NAMES } from '../product-states/control.ts';
import { priceType, productFilter, productsScreen } from '../products/products.contract.ts';
import { share } from '../tables/tables.contract.ts';

const { optionalId, orBlank } = field;
const flag = field.flag.nullish();

/** What a bulk edit can set. A field that is blank or left out stays as each product has it. */
export const assignment = productColumns
  .pick({
    categoria_id: true,
    subcategoria_id: true,
    fornecedor_id: true,
    grupo_compra_id: true,
    class_med: true,
    beneficio_id: true,
    quant_comp_ml: true,
    prod_estminimo: true,
    sngpc_unidade: true,
    duracao: true,
    prod_prfarmapop: true,
    prod_prfarmapop_bf: true,
    cod_tributacao: true,
    ncm: true,
    cest: true,
    c_class_trib_informado: true,
    prod_lista: true,
    cst_pis: true,
    cst_cofins: true,
    natureza_receita_pis_cofins: true,
    imposto_aliq: true,
    aliq_icms_deson: true,
  })
  .extend({
    prod_ativo: flag,
    prod_unidade: field.optionalText(20),
    /** A list such as B1, A for antimicrobial, or N for none. */
    controle: z.enum(Object.keys(CONTROL_NAMES)).nullish(),
    /** It is added to the substances that each product has. */
    substancia_id: optionalId,
    uso_continuo: flag,
    farmacia_popular: flag,
    gerar_comissao_fp: flag,
    autorizado_fpbf: flag,
    tributacao_monofasica: flag,
    tipo_preco: priceType.nullish(),
    margem_lucro: orBlank(field.percent),
    atualizar_preco: flag,
    padrao_comissao_id: optionalId,
    desconto_maximo: orBlank(share),
    /** Takes them off the list of products to review. */
    revisado: field.flag.optional(),
  });

export type Assignment = z.output<typeof assignment>;

export const NOTHING_ASSIGNED = 'Escolha ao menos um campo para alterar.';

export function isEmpty({ revisado, ...fields }: Assignment): boolean {
  return !revisado && Object.values(fields).every((value) => (value ?? '') === '');
}

const assigning = {
  method: 'POST',
  access: { permission: permissionFor(productsScreen, 'gravar'), scope: 'network' },
  input: assignment.extend({
    produtos: z.array(field.id).max(50_000).optional(),
    form: productFilter.optional(),
    /** The store of the commission and the maximum discount. By default, the head office. */
    filial_id: optionalId,
  }),
} as const;

export const assignProducts = endpoint({
  ...assigning,
  path: 'cadastros/produtos/atribuir',
  summary: 'Sets fields of some products, or of all that a filter matches',
  kind: 'command',
  output: field.message,
});

export const previewAssignment = endpoint({
  ...assigning,
  path: 'cadastros/produtos/atribuir/previa',
  summary: 'What a bulk edit would change, field by field',
  kind: 'query',
  output: field.listOf(z.object({ campo: z.string(), antes: z.string(), depois: z.string(), produtos: z.int() })),
});

const merging = {
  access: { permission: permissionFor(productsScreen, 'unificar'), scope: 'network' },
  input: z.object({ duplicado_id: field.id, produto_id: field.id }),
} as const;

export const mergeProducts = endpoint({
  ...merging,
  method: 'POST',
  path: 'cadastros/produtos/unificar',
  summary:
    "Moves a duplicate's codes, stock, history and whatever its twin lacks to the twin, and deletes the duplicate",
  kind: 'posting',
  output: field.message,
});

const difference = z.object({
  campo: z.string(),
  duplicado: z.string(),
  produto: z.string(),
  /** Both have a value, and the duplicate's is lost. Otherwise the twin gains it. */
  conflito: field.flag,
});

export type Difference = z.output<typeof difference>;

export const previewMerge = endpoint({
  ...merging,
  method: 'GET',
  path: 'cadastros/produtos/unificar/previa',
  summary: 'Where a duplicate differs from its twin, conflicts first',
  kind: 'query',
  output: field.listOf(difference),
});
