import { field } from '@webgestor/contract';
import { z } from 'zod';

/** Whether the commission and the maximum discount of a category or a supplier also go to its products. */
export const spreading = {
  atualizar_padrao_comissao: field.flag.optional(),
  atualizar_desconto_maximo: field.flag.optional(),
};

/** They are changed in the save's own transaction, so a save that succeeds has always changed them. */
export const spreadAnswer = { retorno_produtos: z.literal('Sucesso') };
