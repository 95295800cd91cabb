import { pluck } from '@webgestor/contract';
import type { ColumnResizedEvent, GridApi } from 'ag-grid-community';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { layOutNarrow, layOutWide, type MeasuredColumn, type PlacedColumn } from './column-layout.ts';
import type { ColumnPlan } from './column-roles.ts';

const CELLS = '.ag-cell, .ag-header-cell';

/** The widest that each column's head and cells have been. They never shrink, so that paging moves no column. */
type Measures = Map<string, Pick<MeasuredColumn, 'head' | 'whole' | 'dragged'>>;

/** Lets the cells take their own width for an instant, which counts badges, bold type and whatever else they draw. */
function measure(cells: Iterable<HTMLElement>, measures: Measures): void {
  const drawn = [...cells].filter((cell) => cell.isConnected && !cell.matches('.ag-cell-inline-editing'));
  for (const cell of drawn) cell.toggleAttribute('data-measured', true);
  for (const cell of drawn) {
    const id = cell.getAttribute('col-id') ?? '';
    const { head = 0, whole = 0, dragged } = measures.get(id) ?? {};
    // An offset is rounded, and may be short by a fraction.
    const width = cell.offsetWidth + 1;
    const isHead = cell.matches('.ag-header-cell');
    measures.set(id, { head: isHead ? Math.max(head, width) : head, whole: Math.max(whole, width), dragged });
  }
  for (const cell of drawn) cell.toggleAttribute('data-measured', false);
}

function changedCells(changes: readonly MutationRecord[]): Set<HTMLElement> {
  return new Set(
    changes.flatMap(({ target, addedNodes }) => {
      const cell = (target instanceof Element ? target : target.parentElement)?.closest<HTMLElement>(CELLS);
      if (cell) return [cell];
      return [...addedNodes]
        .filter((node) => node instanceof HTMLElement)
        .flatMap((node) => (node.matches(CELLS) ? [node] : [...node.querySelectorAll<HTMLElement>(CELLS)]));
    }),
  );
}

/** Tells the grid only of what differs, since any change of pins or order draws the cells again. */
function place(api: GridApi, placed: readonly PlacedColumn[], setsOrder: boolean): void {
  const ids = placed.map(({ id }) => id);
  if (setsOrder && visibleIds(api).join() !== ids.join()) api.moveColumns(ids, 0);
  const resized = placed.filter(({ id, width }) => api.getColumn(id)?.getActualWidth() !== width);
  if (resized.length > 0) api.setColumnWidths(resized.map(({ id, width }) => ({ key: id, newWidth: width })));
  for (const side of [null, 'left', 'right'] as const) {
    const moved = placed.filter(
      ({ id, pinned }) => pinned === side && (api.getColumn(id)?.getPinned() ?? null) !== side,
    );
    if (moved.length > 0) api.setColumnsPinned(pluck(moved, 'id'), side);
  }
}

function visibleIds(api: GridApi): string[] {
  return api.getColumnState().flatMap(({ colId, hide }) => (hide ? [] : [colId]));
}

/** Keeps a grid's columns fitted to what it draws and to its room. Returns the way to stop. */
function keepFitted(api: GridApi, box: HTMLElement, plans: { current: ColumnPlan[] }, isNarrow: boolean): () => void {
  const measures: Measures = new Map();
  const scrollbar = box.querySelector<HTMLElement>('.ag-body-vertical-scroll');
  let [isFirst, isDragging, frame, lastLayout] = [true, false, 0, ''];

  function fit(): void {
    if (api.isDestroyed() || isDragging || box.clientWidth === 0) return;
    const taken = scrollbar?.matches(':not(.ag-scrollbar-invisible)') ? scrollbar.offsetWidth : 0;
    const room = Math.floor(parseFloat(getComputedStyle(box).width)) - taken;
    const columns = plans.current.map((plan) => ({ head: 0, whole: plan.width, ...plan, ...measures.get(plan.id) }));
    const setsOrder = isNarrow || isFirst;
    // On a monitor the user may have moved some columns.
    const order = visibleIds(api);
    if (!setsOrder) columns.sort((first, second) => order.indexOf(first.id) - order.indexOf(second.id));
    isFirst = false;
    const placed = (isNarrow ? layOutNarrow : layOutWide)(columns, room);
    // Placing draws cells, and drawing them calls for a fit. A layout is placed once, so that this always ends.
    const layout = JSON.stringify(placed);
    if (layout === lastLayout) return;
    lastLayout = layout;
    place(api, placed, setsOrder);
  }

  function fitAnew(): void {
    lastLayout = '';
    fit();
  }

  function fitAll(): void {
    measure(box.querySelectorAll<HTMLElement>(CELLS), measures);
    fit();
  }

  function fitToNewFont(): void {
    for (const each of measures.values()) Object.assign(each, { head: 0, whole: 0 });
    fitAll();
  }

  function noteDrag({ source, column, finished }: ColumnResizedEvent): void {
    const measured = column && measures.get(column.getColId());
    if (source !== 'uiColumnResized' || !measured) return;
    measured.dragged = column.getActualWidth();
    isDragging = !finished;
    fitAnew();
  }

  const drawing = new MutationObserver((changes) => {
    const cells = changedCells(changes);
    if (cells.size === 0) return;
    measure(cells, measures);
    fit();
  });
  drawing.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  // Fitting changes the box's height, which an observer of its size may not do at once.
  const sizing = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fitAll);
  });
  for (const each of [box, scrollbar]) if (each) sizing.observe(each);
  document.fonts.addEventListener('loadingdone', fitToNewFont);
  api.addEventListener('columnResized', noteDrag);
  api.addEventListener('newColumnsLoaded', fitAnew);
  queueMicrotask(fitAll);

  return () => {
    drawing.disconnect();
    sizing.disconnect();
    cancelAnimationFrame(frame);
    document.fonts.removeEventListener('loadingdone', fitToNewFont);
    if (api.isDestroyed()) return;
    api.removeEventListener('columnResized', noteDrag);
    api.removeEventListener('newColumnsLoaded', fitAnew);
  };
}

/** Sizes, pins and orders a grid's columns by what they hold. Give the grid the `onGridReady` that this returns. */
export function useFittedColumns(
  box: RefObject<HTMLElement | null>,
  plans: ColumnPlan[],
  isNarrow: boolean,
): (event: { api: GridApi }) => void {
  const [api, setApi] = useState<GridApi>();
  const latest = useRef(plans);
  useLayoutEffect(() => void (latest.current = plans));
  useLayoutEffect(
    () => (api && box.current && !api.isDestroyed() ? keepFitted(api, box.current, latest, isNarrow) : undefined),
    [api, box, isNarrow],
  );
  return (event) => setApi(event.api);
}
