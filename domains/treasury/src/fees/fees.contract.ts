import { field, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';
import { BRANDS } from '../cards/card-names.ts';
import { cardMethod } from '../cards/cards.contract.ts';

export const cardFees = register({
  screen: screen({
    name: 'TaxasCartao',
    title: 'Taxas de Cartão',
    path: 'taxas-de-cartao',
    group: 'Tesouraria',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente', 'Financeiro'],
    viewers: [],
  }),
  table: 'taxas_cartao',
  path: 'tesouraria/taxas/',
  noun: 'a taxa',
  idField: 'taxa_id',
  nameField: 'descricao',
  scope: 'store',
  confidential: true,
  fields: {
    /** The server writes it from the method, the brand and the instalments. */
    descricao: field.optionalText(100),
    /** With none it holds in every store. */
    filial_id: field.optionalId,
    modalidade: cardMethod,
    /** A `tBand` code. With none it holds for every brand. */
    bandeira: z.enum(Object.keys(BRANDS)).nullish(),
    desde_parcelas: field.whole(1, 99).optional(),
    vigente_desde: field.date,
    taxa_percentual: field.percent.refine((value) => Number(value) < 100, 'Informe uma taxa menor que 100%'),
    tarifa: field.orBlank(field.money),
    prazo_dias: field.whole(0, 366),
    avisos_aceitos: field.acceptedWarnings,
  },
  derived: { fantasia: z.string() },
});
