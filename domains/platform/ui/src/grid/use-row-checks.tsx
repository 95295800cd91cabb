import { Checkbox } from '@mantine/core';
import type { IRowNode } from 'ag-grid-community';
import { atom, type WritableAtom, useAtom, useStore } from 'jotai';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Column } from './columns.tsx';

type Ids = ReadonlySet<number>;

interface CheckProps {
  checkedAtom: WritableAtom<Ids, [Ids], void>;
  ids: readonly number[];
  label: string;
}

function toggled(checked: Ids, ids: readonly number[]): Ids {
  const next = new Set(checked);
  const turnOff = ids.every((id) => checked.has(id));
  for (const id of ids) next[turnOff ? 'delete' : 'add'](id);
  return next;
}

function Check({ checkedAtom, ids, label }: CheckProps): ReactNode {
  const [checked, setChecked] = useAtom(checkedAtom);
  const count = ids.filter((id) => checked.has(id)).length;
  return (
    <Checkbox
      size="xs"
      tabIndex={-1}
      aria-label={label}
      checked={count > 0 && count === ids.length}
      indeterminate={count > 0 && count < ids.length}
      onChange={() => setChecked(toggled(checked, ids))}
      onDoubleClick={(event) => event.stopPropagation()}
    />
  );
}

export interface RowChecks<Row> {
  /** Put it first among the grid's columns. Space ticks a row, and on the header the whole page. */
  column: Column<Row>;
  checked: Ids;
  setChecked: (ids: Ids) => void;
}

/** Ticks that something else holds, such as a machine. */
interface Held {
  checked: Ids;
  onChange: (ids: Ids) => void;
}

/** Ticks on rows, which last from page to page. The grid's `rowId` must be a number, and `shown` the page's ids. */
export function useRowChecks<Row>(shown: readonly number[], held?: Held, idOf?: (row: Row) => number): RowChecks<Row> {
  const store = useStore();
  const [own, setOwn] = useState<Ids>(new Set());
  const { checked, onChange: setChecked } = held ?? { checked: own, onChange: setOwn };

  // The grid draws its cells apart from this component, so they read the ticks through atoms.
  const [{ latestAtom, checkedAtom, shownAtom }] = useState(() => {
    const latest = atom({ checked, setChecked, shown });
    return {
      latestAtom: latest,
      checkedAtom: atom(
        (get) => get(latest).checked,
        (get, set, ids: Ids) => {
          set(latest, { ...get(latest), checked: ids });
          get(latest).setChecked(ids);
        },
      ),
      shownAtom: atom((get) => get(latest).shown),
    };
  });
  useEffect(() => store.set(latestAtom, { checked, setChecked, shown }));

  const column = useMemo((): Column<Row> => {
    const tickOf = ({ id, data }: IRowNode<Row>): number => (idOf && data ? idOf(data) : Number(id));
    function onSpace(event: KeyboardEvent, ids: readonly number[]): boolean {
      if (event.key !== ' ') return false;
      event.preventDefault();
      if (event.type === 'keydown') store.set(checkedAtom, toggled(store.get(checkedAtom), ids));
      return true;
    }
    function CheckPage(): ReactNode {
      return <Check checkedAtom={checkedAtom} ids={useAtom(shownAtom)[0]} label="Marcar todos desta página" />;
    }
    return {
      colId: 'check',
      width: 38,
      resizable: false,
      lockPosition: 'left',
      cellClass: 'cell-control',
      headerComponent: CheckPage,
      cellRenderer: ({ node }: { node: IRowNode<Row> }) =>
        node.rowPinned ? null : (
          <Check checkedAtom={checkedAtom} ids={[tickOf(node)]} label={`Marcar ${tickOf(node)}`} />
        ),
      suppressKeyboardEvent: ({ event, node }) => onSpace(event, [tickOf(node)]),
      suppressHeaderKeyboardEvent: ({ event }) => onSpace(event, store.get(shownAtom)),
    };
  }, [checkedAtom, shownAtom, store, idOf]);
  return { column, checked, setChecked };
}
