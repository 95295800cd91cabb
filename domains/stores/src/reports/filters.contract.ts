import { addDays, addMonths, type IsoDate, startOfMonth } from '@webgestor/core';

const startOfQuarter = (day: IsoDate): IsoDate => addMonths(startOfMonth(day), -((Number(day.slice(5, 7)) - 1) % 3));

const PRESETS = {
  Hoje: (today) => [today, today],
  Ontem: (today) => [addDays(today, -1), addDays(today, -1)],
  'Últimos 7 dias': (today) => [addDays(today, -6), today],
  'Últimos 90 dias': (today) => [addDays(today, -89), today],
  'Este mês': (today) => [startOfMonth(today), today],
  'Mês passado': (today) => [addMonths(startOfMonth(today), -1), addDays(startOfMonth(today), -1)],
  'Este trimestre': (today) => [startOfQuarter(today), today],
  'Trimestre passado': (today) => [addMonths(startOfQuarter(today), -3), addDays(startOfQuarter(today), -1)],
  'Este ano': (today) => [`${today.slice(0, 4)}-01-01`, today],
  'Últimos 12 meses': (today) => [addMonths(startOfMonth(today), -11), today],
  'Próximos 30 dias': (today) => [today, addDays(today, 29)],
} satisfies Record<string, (today: IsoDate) => [IsoDate, IsoDate]>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as [Preset, ...Preset[]];

export function presetPeriod(preset: Preset, today: IsoDate): { dataI: IsoDate; dataF: IsoDate } {
  const [dataI, dataF] = PRESETS[preset](today);
  return { dataI, dataF };
}

export const FILTER_NAMES = [
  'dataI',
  'dataF',
  'filial',
  'categoria',
  'subcategoria',
  'cliente',
  'convenio',
  'fornecedor',
  'vendedor',
  'plano_contas',
  'produto',
  'clienteAtivo',
  'diasAtraso',
  'cfop',
] as const;

export type FilterName = (typeof FILTER_NAMES)[number];
