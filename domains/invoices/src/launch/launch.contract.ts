import { COSTS_RIGHT, priceType, productsScreen, supplierDetails } from '@webgestor/catalog/contract';
import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { DOCUMENT_LIMITS, isDecimalText } from '@webgestor/core';
import { z } from 'zod';

export const launchScreen = screen({
  name: 'EntradaNFe',
  title: 'Entrada de NF-e',
  path: 'entrada-nfe',
  group: 'Compras',
  actions: { lancar: 'Lançar notas' },
  editors: ['Gerente', 'Compras'],
  viewers: [],
  needs: [COSTS_RIGHT.name],
  records: ['referencias_fornecedor'],
});

export const MAY_LAUNCH = permissionFor(launchScreen, 'lancar');

const MAX_LINES = 990;
const factor = field.aboveZero(field.quantity);

/** What identifies a line of a supplier's invoice. */
const lineCodes = z.object({
  cod_barras: field.text(14).nullish(),
  cod_barras_tributavel: field.text(14).nullish(),
  codigo: field.text(100).nullish(),
  descricao: field.text(DOCUMENT_LIMITS.description).nullish(),
  unidade: field.text(60).nullish(),
  /** A product that the user picked for the line. */
  produto_id: field.optionalId,
});

const packFigure = field.decimalText.nullish();

const matchedProduct = z.object({
  produto_id: field.id,
  produto: z.string(),
  apresentacao: z.string().nullable(),
  cod_barras: z.string().nullable(),
  cod_barras_hospitalar: z.string().nullable(),
  hospitalar: field.decimalText,
  /** The pack factor of this supplier's last launch of the line's unit. */
  fator: field.decimalText.nullable(),
  /** Whether the barcode of the taxed unit is this product's. */
  unidade_tributavel: field.flag,
  /** Selling units, as core's `KnownPacks`. */
  embalagens: z.object({
    barcode: packFigure,
    unitBarcode: packFigure,
    taxedUnit: packFigure,
    hospitalPack: packFigure,
    someUnit: packFigure,
    packSizes: z.array(field.decimalText).optional(),
  }),
  /** In this store, else in any other, else the typed one. */
  ultimo_custo: field.decimalText.nullable(),
  prod_prvenda: field.decimalText,
  preco_matriz: field.decimalText,
  pmc: field.decimalText.nullable(),
  /** Since when that is its PMC. */
  pmc_em: field.instant.nullable(),
  atualizar_preco: field.flag,
  tipo_preco: priceType,
  margem_lucro: field.decimalText.nullable(),
  prod_ativo: field.flag,
  psicotropico: field.flag,
  antimicrobiano: field.flag,
});

const statedQuantity = field.text(40).refine(isDecimalText, 'Informe um número');

export const productDraft = z.object({
  produto: field.requiredText(50),
  apresentacao: field.text(50).nullish(),
  cod_barras: field
    .text(14)
    .regex(/^(\d{8}|\d{12,14})?$/, 'Um código de barras tem 8, 12, 13 ou 14 dígitos')
    .nullish(),
  categoria_id: field.id,
  tipo_preco: priceType,
  margem_lucro: field.percent.nullish(),
  prod_prvenda: field.money,
  prod_unidade: field.requiredText(6),
  ncm: field.text(8).nullish(),
  cest: field.text(7).nullish(),
  registro_ms: field.text(20).nullish(),
  /** The supplier's own code, and the selling units in its unit. */
  codigo: field.text(100),
  fator: factor,
  /** The rest of the line. With `confirmada`, a person gave the factor, and it is remembered. */
  embalagem: z
    .object({
      description: field.text(DOCUMENT_LIMITS.description),
      barcode: field.text(14).nullable(),
      unitBarcode: field.text(14).nullable(),
      unit: field.text(60),
      taxedUnit: field.text(60),
      quantity: statedQuantity,
      taxedQuantity: statedQuantity,
      confirmada: field.flag,
    })
    .optional(),
});

const batch = z.object({
  nLote: field.text(40),
  qLote: field.text(20),
  dFab: field.text(10).nullable(),
  dVal: field.text(10).nullable(),
});

export const instalment = z.object({
  nDup: field.text(60).nullish(),
  dVenc: field.date,
  vDup: field.aboveZero(field.money),
});

/** What the user decided about an invoice. Its own figures always come from the original XML. */
const review = z.object({
  itens: z
    .array(
      z.object({
        nItem: field.whole(1, MAX_LINES),
        /** A line that is not about goods needs none. */
        produto_id: field.id.nullish(),
        fator: factor,
        /** A person typed the factor. */
        fator_informado: field.flag.optional(),
        cfop: field.text(4),
        cst: field.text(4),
        prod_prvenda: field.money,
        /** The store's price when the line was reviewed. */
        preco_visto: field.decimalText.regex(/^\d+(\.\d+)?$/).optional(),
        lotes: z.array(batch).max(500),
      }),
    )
    .max(MAX_LINES),
  dup: z.array(instalment).max(120),
  dividir_desconto: field.flag.optional(),
  nao_incluir_st: field.flag.optional(),
  data_recebimento: field.date.nullish(),
});

const centralPrice = z.object({
  produto_id: field.id,
  preco_matriz: field.aboveZero(field.money),
  preco_visto: field.money.optional(),
});

export type LineCodes = z.output<typeof lineCodes>;
export type MatchedProduct = z.output<typeof matchedProduct>;
export type ProductDraft = z.output<typeof productDraft>;
export type Instalment = z.output<typeof instalment>;
export type Review = z.output<typeof review>;

const viewing = { permission: launchScreen.name, scope: 'store' } as const;
const launching = { permission: MAY_LAUNCH, scope: 'store' } as const;

export const launchContract = {
  recipient: endpoint({
    method: 'GET',
    path: 'nfe/destinatario',
    summary: "The caller's store with a CNPJ, if there is one",
    kind: 'query',
    access: viewing,
    input: z.object({
      cnpj: field.taxId,
      /** For an issuer's note addressed to itself: the key of the invoice whose goods it takes back. */
      referida: field.text(44).optional(),
    }),
    output: z.object({
      retorno: z.array(
        z.object({
          filial_id: field.id,
          cnpj: z.string(),
          fantasia: z.string(),
          fuso: z.string(),
          preco_proprio: field.flag,
        }),
      ),
    }),
  }),
  products: endpoint({
    method: 'POST',
    path: 'nfe/produtos',
    summary: "Matches an invoice's lines to products, and registers its supplier if it is unknown",
    kind: 'command',
    access: viewing,
    input: z.object({
      cnpj_loja: field.taxId,
      produtos: z.array(lineCodes).max(MAX_LINES),
      dadosFornecedor: supplierDetails,
    }),
    // One per line, null where nothing matches.
    output: z.object({ produtos: z.array(matchedProduct.nullable()), cadastro_produto: field.flag }),
  }),
  registerProducts: endpoint({
    method: 'PUT',
    path: 'nfe/produtos',
    summary: 'Registers products that an invoice brings',
    kind: 'command',
    access: { permission: permissionFor(productsScreen, 'gravar'), scope: 'network' },
    input: z.object({ forn_cnpj: field.taxId, produtos: z.array(productDraft).min(1).max(MAX_LINES) }),
    output: z.object({ produtos: z.array(field.id) }),
  }),
  launch: endpoint({
    method: 'POST',
    path: 'nfe/lancamento',
    summary: 'Launches an invoice: stock, batches, costs, prices and bills',
    kind: 'posting',
    access: launching,
    bodyLimit: 20 * 1024 * 1024,
    input: z.object({ xml: review, xml_original: field.bytes, avisos_aceitos: field.acceptedWarnings }),
    output: field.message.extend({
      cab_nota_id: field.id,
      /** What the invoice did, when it is not a plain purchase. */
      efeito: z.string().nullable(),
      precos_alterados: z.int(),
      /** Launched prices that differ from the central's, when the caller may change those. */
      preco_matriz: z.array(centralPrice.extend({ produto: z.string(), preco_visto: field.money })),
    }),
  }),
  updateCentralPrices: endpoint({
    method: 'POST',
    path: 'nfe/precoMatriz',
    summary: "Makes prices the central's, in place of a store's own",
    kind: 'command',
    access: { permission: permissionFor(productsScreen, 'precos'), scope: 'store' },
    input: z.object({
      filial_id: field.optionalId,
      preco_matriz: z.array(centralPrice).max(MAX_LINES),
      /** The launch that they come from, whose deletion takes them back. */
      cab_nota_id: field.optionalId,
    }),
    output: field.message,
  }),
};
