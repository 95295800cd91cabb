import { feed, field } from '@webgestor/contract';
import { z } from 'zod';

export const sellersFeed = feed({
  name: 'vendedores',
  records: 'sellers of the store',
  idField: 'vendedor_id',
  row: z.object({
    vendedor_id: field.id,
    vendedor: z.string(),
    cpf: z.string(),
    ativo: field.flag,
    adm: field.flag,
    fator_comissao: field.decimalText,
    /** The names of the access flags that are on. */
    acessos: z.array(z.string()),
    /** Farmácia Popular's password, which the till sends to the programme. */
    senha_fp: z.string().nullable(),
  }),
});
