import { z } from 'zod';
import { decimalText } from '../endpoints/fields.ts';

export const ATTENTION_ICONS = [
  'alert',
  'backup',
  'due',
  'duplicate',
  'expiry',
  'file',
  'invoice',
  'law',
  'loss',
  'review',
  'shortage',
] as const;

/** One line of the dashboard's "Precisa de atenção". */
export const attentionLine = z.object({
  assunto: z.string(),
  quantidade: z.int(),
  /** The count in words: `3 contas vencidas`. */
  titulo: z.string(),
  /** Null where the matter has no price. */
  valor: decimalText.nullable(),
  /** It follows the money: `em atraso`. */
  detalhe: z.string(),
  icone: z.enum(ATTENTION_ICONS),
  cor: z.enum(['red', 'orange', 'blue']),
  /** The screen that resolves it, under the panel's `admin/`. */
  path: z.string(),
  /** The largest cases, where the screen does not list them. */
  exemplos: z.array(z.string()).optional(),
});

export type AttentionLine = z.output<typeof attentionLine>;
