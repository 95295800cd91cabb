import { endpoint, field, permissionFor } from '@webgestor/contract';
import { cleanMsRegistration } from '@webgestor/core';
import { z } from 'zod';
import { priceConsent } from '../prices/prices.contract.ts';
import { costFigure, COSTS_RIGHT } from '../products/costs.contract.ts';
import { priceType, productsScreen, VIEWING } from '../products/products.contract.ts';
import { controlledList, share } from '../tables/tables.contract.ts';

const { orBlank, optionalId } = field;
const flag = field.flag.optional();
const money = orBlank(field.money);

const barcode = z
  .string()
  .trim()
  .regex(/^(?!0+$)\d{1,14}$/, 'Use até 14 dígitos');
const digits = (max: number): ReturnType<typeof orBlank> =>
  orBlank(
    z
      .string()
      .overwrite((text) => text.replace(/\D/g, ''))
      .max(max, `Use no máximo ${max} dígitos`),
  );
const day = (message: string): z.ZodType<string | null | undefined, string | null | undefined> =>
  z.union([z.literal(''), field.date], message).nullish();

const prices = { prod_prvenda: money, prod_prpromocao: money, prod_prcrediario: money, prod_prfidelidade: money };

export const promotionTerms = z.object({
  promocao_permanente: flag,
  inicio_promocao: day('Digite uma data válida para início de promoção!'),
  termino_promocao: day('Digite uma data válida para término de promoção!'),
  promocao_pague: field.whole(0, 10).optional(),
  promocao_leve: field.whole(0, 15).optional(),
  tipo_preco_promocao_pl: z.enum(['V', 'P']).optional(),
  promocao_vista: flag,
  promocao_convenio: flag,
});

/** A product in one store. */
export const storeDetails = z.object({
  filial_id: field.id,
  ...prices,
  ...promotionTerms.shape,
  /** Drops the store's own prices and promotion. */
  seguir_central: flag,
});

export type StoreDetails = z.output<typeof storeDetails>;

/** The fields that are columns of the product's own row. */
export const productColumns = z.object({
  cod_barras: orBlank(barcode),
  cod_barras_hospitalar: orBlank(barcode),
  produto: field.text(1000).min(1, field.REQUIRED).max(50, 'Nome muito longo (máx 50 caracteres)'),
  apresentacao: field.text(1000).max(50, 'Apresentação muito longa (máx 50 caracteres)').nullish(),
  categoria_id: optionalId,
  subcategoria_id: optionalId,
  fornecedor_id: optionalId,
  prod_unidade: field.text(20).optional(),
  cod_tributacao: optionalId,
  grupo_compra_id: optionalId,
  beneficio_id: optionalId,
  prod_estminimo: orBlank(field.quantity),
  hospitalar: orBlank(field.aboveZero(field.quantity)),
  tipo_preco: priceType.optional(),
  prod_prfarmapop: money,
  prod_prfarmapop_bf: money,
  quant_comp_ml: orBlank(field.quantity),
  gerar_comissao_fp: flag,
  autorizado_fpbf: flag,
  prod_ativo: flag,
  atualizar_preco: flag,
  uso_continuo: flag,
  duracao: field.whole(0, 9999).nullish(),
  lista: controlledList,
  sngpc_unidade: field.whole(0, 2).nullish(),
  registro_ms: field
    .text(30)
    .overwrite((text) => cleanMsRegistration(text) ?? text)
    .nullish(),
  prod_lista: z.enum(['+', '-', 'N', '']).nullish(),
  cst_pis: digits(2),
  cst_cofins: digits(2),
  natureza_receita_pis_cofins: digits(3),
  ncm: digits(8),
  cest: digits(7),
  /** Blank, the product goes by its suppliers' invoices. */
  c_class_trib_informado: orBlank(
    z
      .string()
      .trim()
      .regex(/^\d{6}$/, 'Use 6 dígitos, como 200032'),
  ),
  imposto_aliq: orBlank(share),
  aliq_icms_deson: orBlank(share),
  class_med: optionalId,
  tributacao_monofasica: flag,
});

export const productInput = productColumns.extend({
  produto_id: optionalId,
  versao: field.id.optional(),
  /** The store of the prices, the commission and the maximum discount. By default, the head office. */
  filial_id: optionalId,
  ...prices,
  padrao_comissao_id: optionalId,
  desconto_maximo: orBlank(share),
  prod_prcompra: money,
  pmc: money,
  /** Two names for the markup. */
  markup: orBlank(field.percent),
  margem_lucro: orBlank(field.percent),
  /** C is psychotropic and A antimicrobial. */
  controle: z.enum(['C', 'A', '']).nullish(),
  psicotropico: flag,
  antimicrobiano: flag,
  outros_codigos: z.array(barcode).max(50).optional(),
});

export type ProductInput = z.output<typeof productInput>;

const figure = field.decimalText.nullable();

const shownDetails = storeDetails.extend({
  fantasia: z.string(),
  pmc: figure,
  /** Whether the store has prices or a promotion of its own, which it could drop. */
  proprio: field.flag,
  /** The stores whose next sale price would be this one's too. */
  herda_de: z.array(field.id),
  /** Its sale price is its ceiling, under the one that it would inherit. */
  limitado: field.flag,
  /** On the store's clock. */
  hoje: field.date,
});

export type ShownDetails = z.output<typeof shownDetails>;

const fieldRules = z.array(z.object({ campo: z.string(), regra: field.flag, filial_id: field.id }));

const saving = {
  path: 'cadastros/produtos/gravaProduto',
  kind: 'command',
  access: { permission: permissionFor(productsScreen, 'gravar'), scope: 'network' },
  input: z.object({
    produto: productInput,
    /** The prices as they were seen. Only those that differ from them are stored, and a stale one is refused. */
    produtoRef: z.object({ ...prices, pmc: money, prod_prcompra: money }).nullish(),
    detalhes: z.union([z.array(storeDetails).max(500), storeDetails]).nullish(),
    detalhesRef: z.union([z.array(storeDetails).max(500), storeDetails]).nullish(),
    ...priceConsent,
  }),
  output: field.message.extend({ produto_id: field.id }),
} as const;

export const productFormContract = {
  read: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/:produto_id',
    summary: "A product's whole record at one store's prices, and its details in every store",
    kind: 'query',
    access: VIEWING,
    input: z.object({ produto_id: field.id, filial_id: optionalId }),
    output: z.object({
      produto: productInput.extend({
        // An invoice may have brought what the form would not take.
        produto: z.string(),
        apresentacao: z.string().nullable(),
        cod_barras: z.string().nullable(),
        registro_ms: z.string().nullable(),
        ncm: z.string().nullable(),
        cest: z.string().nullable(),
        c_class_trib_notas: z.string().nullable(),
        prod_prcompra: field.guarded(COSTS_RIGHT.name, money),
        markup: costFigure,
        margem_lucro: costFigure,
        filial_id: field.id,
        controle_medicamento: field.flag,
        revisar: field.flag,
        valor_ult_compra: costFigure,
        prod_cmv: costFigure,
        prod_saldo: field.decimalText,
      }),
      detalhes: z.array(shownDetails),
      config_field: fieldRules,
    }),
  }),
  details: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/listarDetalhesPromocao',
    summary: "A product's prices and promotion in one store or in each, and the fields that stores may not set",
    kind: 'query',
    access: VIEWING,
    input: z.object({ produto_id: field.id, filial_id: optionalId }),
    output: z.object({ lista: z.array(shownDetails), config_field: fieldRules }),
  }),
  checkBarcode: endpoint({
    method: 'GET',
    path: 'cadastros/produtos/verificaCodBarras',
    summary: 'The product that has a barcode, if any',
    kind: 'query',
    access: VIEWING,
    input: z.object({ cod_barras: field.requiredText(14) }),
    output: field.listOf(z.object({ produto_id: field.id, produto: z.string() })),
  }),
  create: endpoint({ ...saving, method: 'PUT', summary: "Registers a product, at the head office's prices" }),
  update: endpoint({ ...saving, method: 'POST', summary: 'Changes a product' }),
};
