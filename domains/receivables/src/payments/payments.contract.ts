import { z } from 'zod';

/** A code of the NF-e's `tPag` table. */
export const paymentMethod = z.string().regex(/^\d\d$/, 'Informe a forma de pagamento');
