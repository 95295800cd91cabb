import type { ColumnPlan } from './column-roles.ts';

export interface MeasuredColumn extends ColumnPlan {
  /** The widths that show all of its head, and all of its head and of its widest cell. */
  head: number;
  whole: number;
  /** The width that the user dragged it to. */
  dragged?: number;
}

export interface PlacedColumn extends Pick<ColumnPlan, 'id' | 'pinned'> {
  width: number;
}

type Widths = Map<MeasuredColumn, number>;

/** In pixels: how far a name and any other text give way before their table scrolls. */
const [LEAST_NAME, LEAST_TEXT, LEAST_PHONE_NAME] = [160, 88, 104];
/** What a name may take once its table scrolls, unless it asks for more. */
const SCROLLED_NAME = 240;
/** The share of a table that the pinned columns on its left may take. */
const PINNED_SHARE = 0.5;

const total = (widths: Iterable<number>): number => [...widths].reduce((sum, width) => sum + width, 0);

function leastWidth({ nature, role, width, isFirm, head, whole, dragged }: MeasuredColumn): number {
  if (nature === 'control') return width;
  if (nature === 'figure') return Math.max(whole, dragged ?? (isFirm ? width : 0));
  return dragged ?? Math.min(whole, Math.max(head, isFirm ? width : 0, role === 'name' ? LEAST_NAME : LEAST_TEXT));
}

/** Shares out what is left of `room` by weight. What a column cannot take under its limit goes to the others. */
function grow(
  widths: Widths,
  room: number,
  weightOf: (column: MeasuredColumn) => number,
  limitOf: (column: MeasuredColumn) => number,
): void {
  const lack = (column: MeasuredColumn): number => Math.max(limitOf(column) - widths.get(column)!, 0);
  const growing = [...widths.keys()]
    .filter((column) => column.nature !== 'control' && column.dragged === undefined && weightOf(column) > 0)
    .sort((first, second) => lack(first) / weightOf(first) - lack(second) / weightOf(second));
  for (const [index, column] of growing.entries()) {
    const share = (room - total(widths.values())) * (weightOf(column) / total(growing.slice(index).map(weightOf)));
    widths.set(column, widths.get(column)! + Math.max(Math.floor(Math.min(share, lack(column))), 0));
  }
}

/** Spare room goes first to the texts that are cut, then to the declared widths, and the rest mostly to the name. */
function fill(widths: Widths, room: number): void {
  const mostFlex = Math.max(1, ...[...widths.keys()].map(({ role, flex }) => (role === 'name' ? 0 : flex)));
  const weight = ({ role }: MeasuredColumn): number => (role === 'name' ? 2 : 1);
  const spareWeight = ({ role, nature, flex }: MeasuredColumn): number =>
    role === 'name' ? Math.max(flex, mostFlex * (nature === 'text' ? 2 : 1)) : flex;
  grow(widths, room, weight, ({ width, whole }) => Math.min(width, whole));
  grow(widths, room, weight, ({ whole }) => whole);
  grow(widths, room, weight, ({ width }) => width);
  grow(widths, room, spareWeight, () => room);
}

const scrolledWidth = ({ role, width }: MeasuredColumn, room: number): number =>
  role === 'name' ? Math.min(Math.max(width, SCROLLED_NAME), Math.floor(room * PINNED_SHARE)) : width;

/** On a monitor the columns keep their order. When they do not fit, the name is pinned, with what precedes it. */
export function layOutWide(columns: readonly MeasuredColumn[], room: number): PlacedColumn[] {
  const widths: Widths = new Map(columns.map((column) => [column, leastWidth(column)]));
  const scrolls = total(widths.values()) > room;
  if (!scrolls) fill(widths, room);
  else
    for (const column of columns.filter(({ nature, dragged }) => nature === 'text' && dragged === undefined))
      widths.set(column, Math.max(widths.get(column)!, Math.min(column.whole, scrolledWidth(column, room))));

  const leading = columns.slice(0, columns.findIndex(({ role }) => role === 'name') + 1);
  const allFit = total(leading.map((column) => widths.get(column)!)) <= room * PINNED_SHARE;
  const held = scrolls ? leading.filter(({ role, nature }) => allFit || role === 'name' || nature === 'control') : [];
  const pinned = columns.filter((column) => held.includes(column) || column.pinned);
  // On a tablet, the pins that a table declares would leave the other columns no room to pass.
  const isCramped = scrolls && room - total(pinned.map((column) => widths.get(column)!)) < LEAST_NAME;
  return columns.map((column) => ({
    id: column.id,
    width: widths.get(column)!,
    pinned: held.includes(column) ? 'left' : isCramped ? null : column.pinned,
  }));
}

/** Stretches the columns that are wholly in view over the next one, since half a figure reads as another figure. */
function endAtAnEdge(widths: Widths, room: number): void {
  const inView: Widths = new Map(
    [...widths].filter((_, index) => total([...widths.values()].slice(0, index + 1)) <= room),
  );
  grow(
    inView,
    room,
    ({ role }) => Number(role === 'name'),
    ({ whole }) => Math.min(whole, room * PINNED_SHARE),
  );
  grow(
    inView,
    room,
    ({ role }) => Number(role !== 'name'),
    () => room,
  );
  for (const [column, width] of inView) widths.set(column, width);
}

/** On a phone the name comes first, pinned, and leaves room beside it for the main figures. The rest scrolls. */
export function layOutNarrow(columns: readonly MeasuredColumn[], room: number): PlacedColumn[] {
  const nameAt = columns.findIndex(({ role }) => role === 'name');
  const rankOf = (column: MeasuredColumn): number => {
    if (column.nature === 'control') return columns.indexOf(column) < nameAt ? 0 : 5;
    return column.role ? { name: 1, main: 2 }[column.role] : column.isId ? 4 : 3;
  };
  const ordered = [...columns].sort((first, second) => rankOf(first) - rankOf(second));
  const widths: Widths = new Map(ordered.map((column) => [column, leastWidth(column)]));
  const widthOf = (rank: number): number =>
    total(ordered.filter((column) => rankOf(column) === rank).map((column) => widths.get(column)!));

  const name = columns[nameAt];
  if (name?.nature === 'text') {
    const most = Math.min(room * PINNED_SHARE, room - widthOf(0) - widthOf(2));
    widths.set(name, Math.floor(Math.min(name.whole, Math.max(most, LEAST_PHONE_NAME))));
  }
  const scrolls = total(widths.values()) > room;
  if (!scrolls) fill(widths, room);
  else {
    const beside = room - widthOf(0) - widthOf(1);
    for (const column of ordered.filter(({ nature, role }) => nature === 'text' && !role))
      widths.set(column, Math.min(column.whole, Math.max(beside, widths.get(column)!)));
    endAtAnEdge(widths, room);
  }
  return ordered.map((column) => ({
    id: column.id,
    width: widths.get(column)!,
    pinned: scrolls && rankOf(column) <= 1 ? 'left' : null,
  }));
}
