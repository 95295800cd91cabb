import { type IsoDate, isValidDate } from '@webgestor/core';
import { type Preset, presetPeriod } from '@webgestor/stores/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { checkFinished, type FieldProps, urlNumber, useDraft, useServices, useUrlState } from '@webgestor/ui';
import { useGridView } from '../reporting/ReportGrid.tsx';
import { INVALID_DATE, REVERSED_PERIOD } from './selection.contract.ts';

/** Filters are text, as the URL holds them. Ids have commas between them. */
const NO_FILTERS = { de: '', ate: '', lojas: '', produtos: '', fornecedor: '', vendedor: '', categoria: '' };

export type FilterValues<More extends string = never> = Record<keyof typeof NO_FILTERS | More, string>;

export interface Filters<More extends string = never> {
  /** Those that the figures on screen are for. */
  applied: FilterValues<More>;
  draft: {
    values: FilterValues<More>;
    field: (name: keyof FilterValues<More>) => FieldProps<string>;
    change: (values: Partial<FilterValues>) => void;
  };
  today: IsoDate;
  /** Applies the draft and says whether it differed, or warns of its period and gives null. */
  apply: () => boolean | null;
}

export function idsIn(text: string): number[] {
  return text.split(',').flatMap((id) => urlNumber(id) ?? []);
}

export function useFilters<More extends string = never>(
  more: Record<More, string>,
  usual: Preset = 'Este mês',
  hasStart = true,
): Filters<More> {
  const { dialogs } = useServices();
  const { today } = useCurrentStore();
  const { dataI, dataF } = presetPeriod(usual, today);
  const [applied, setUrl] = useUrlState<keyof FilterValues<More>>({ ...NO_FILTERS, ...more, de: dataI, ate: dataF });
  const draft = useDraft(applied);
  const { change: changeView } = useGridView();
  function apply(): boolean | null {
    const { de, ate } = draft.values;
    const fault = isValidDate(de) && isValidDate(ate) ? hasStart && de > ate && REVERSED_PERIOD : INVALID_DATE;
    if (fault) {
      void dialogs.tell('Atenção', fault);
      return null;
    }
    if (!checkFinished()) return null;
    setUrl(draft.values);
    changeView({ pagina: null }, { replace: true });
    return JSON.stringify(draft.values) !== JSON.stringify(applied);
  }
  return { applied, draft: draft as Filters<More>['draft'], today, apply };
}
