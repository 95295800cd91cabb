import { fullName } from '@webgestor/catalog/contract';
import { asRefusal, type Dialogs, refusal } from '@webgestor/contract';
import { NO_BARCODE } from '../files/files.contract.ts';
import type { DraftChoice } from '../orders/orders.contract.ts';
import type { DraftItem } from './assistant.contract.ts';

/** What the assistant gives each of its dialogs. */
export interface ToolProps {
  choice: DraftChoice;
  /** The rows on screen that have a quantity. */
  ordered: readonly DraftItem[];
  onCompare: (quotationId: number) => void;
  onClosed: () => void;
}

/** Asks before a file or a quotation goes without some of the order's products. */
export async function mayLeaveOut(dialogs: Dialogs, ordered: readonly DraftItem[]): Promise<boolean> {
  const uncoded = ordered.filter(({ cod_barras }) => !cod_barras).map(fullName);
  const details = uncoded.length > 6 ? [...uncoded.slice(0, 5), `e mais ${uncoded.length - 5}`] : uncoded;
  return uncoded.length === 0 || dialogs.ask({ title: 'Atenção', message: NO_BARCODE, details, yes: 'SIM' });
}

/** Makes a call's failure start with what was being done. One that belongs to a field is left for the form to place. */
export function failingAs(title: string): (error: unknown) => never {
  return (error) => {
    const refused = asRefusal(error);
    throw !refused || refused.field ? error : refusal(refused.code, `${title} ${refused.message}`, refused);
  };
}
