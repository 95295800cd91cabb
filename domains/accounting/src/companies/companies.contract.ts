import { field } from '@webgestor/contract';
import { z } from 'zod';

/** A company is the stores whose CNPJs begin with the same eight characters. */
export const companyRoot = z.string().regex(/^[0-9A-Z]{8}$/, 'Escolha uma empresa');

/** As 2026-03. */
export const yearMonth = z.string().regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'Informe o mês como AAAA-MM');

export const company = z.object({ raiz: z.string(), razao_social: z.string(), lojas: z.array(field.id) });

export type Company = z.output<typeof company>;
