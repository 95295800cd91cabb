import { feed, field } from '@webgestor/contract';
import { z } from 'zod';
import { priceType } from '../products/products.contract.ts';

const text = z.string().nullable();
const figure = field.decimalText;

export const productsFeed = feed({
  name: 'produtos',
  records: 'products',
  idField: 'produto_id',
  row: z.object({
    produto_id: field.id,
    produto: z.string(),
    apresentacao: text,
    cod_barras: text,
    /** Every barcode of the product, as GTIN-14. */
    codigos: z.array(z.string()),
    /** Those of them that name a box, with the selling units in it. */
    embalagens: z.array(z.object({ gtin: z.string(), fator: figure })),
    prod_ativo: field.flag,
    prod_unidade: z.string(),
    categoria_id: field.id.nullable(),
    subcategoria_id: field.id.nullable(),
    fornecedor_id: field.id.nullable(),
    tipo_preco: priceType,
    pmc: figure.nullable(),
    prod_prfarmapop: figure.nullable(),
    prod_prfarmapop_bf: figure.nullable(),
    quant_comp_ml: figure.nullable(),
    autorizado_fpbf: field.flag,
    uso_continuo: field.flag,
    duracao: z.int().nullable(),
    psicotropico: field.flag,
    antimicrobiano: field.flag,
    lista: text,
    sngpc_unidade: z.int().nullable(),
    registro_ms: text,
    cod_tributacao: field.id.nullable(),
    ncm: text,
    cest: text,
    prod_lista: text,
    cst_pis: text,
    cst_cofins: text,
    natureza_receita_pis_cofins: text,
    imposto_aliq: figure.nullable(),
    aliq_icms_deson: figure.nullable(),
    tributacao_monofasica: field.flag,
    /** The `cClassTrib` to send on a receipt. Its first three digits are the CST of IBS and CBS. */
    c_class_trib: text,
  }),
});

export const pricesFeed = feed({
  name: 'precos',
  records: "store's prices and product promotions",
  idField: 'produto_id',
  row: z.object({
    produto_id: field.id,
    /** A price of zero is no price. */
    prod_prvenda: figure,
    prod_prpromocao: figure,
    prod_prcrediario: figure,
    prod_prfidelidade: figure,
    /** The ceiling at this store's ICMS rate. */
    pmc: figure.nullable(),
    desconto_maximo: figure,
    promocao_permanente: field.flag,
    inicio_promocao: text,
    termino_promocao: text,
    promocao_pague: z.int(),
    promocao_leve: z.int(),
    tipo_preco_promocao_pl: z.string(),
    promocao_vista: field.flag,
    promocao_convenio: field.flag,
    escalonado: z.array(z.object({ quantidade: z.int(), valor_pacote: figure })),
  }),
});
