import type { ColGroupDef } from 'ag-grid-community';
import type { Column } from './columns.tsx';

/** What the layout knows of a column before any cell is drawn. */
export interface ColumnPlan {
  id: string;
  /** A `text` may be cut short, a `figure` never is, and a `control` keeps its declared width. */
  nature: 'text' | 'figure' | 'control';
  role?: 'name' | 'main';
  /** A record's own number, which a phone shows last. */
  isId: boolean;
  width: number;
  /** It never gives up its declared width: its text wraps, or a group's head spans it. */
  isFirm: boolean;
  flex: number;
  pinned: 'left' | 'right' | null;
}

type Declared<Row> = Column<Row> | ColGroupDef<Row>;

const USUAL_WIDTH = 140;

function leavesOf<Row>(columns: readonly Declared<Row>[]): Column<Row>[] {
  return columns.flatMap((each) => ('children' in each ? leavesOf(each.children) : [each]));
}

function kindOf<Row>({ context }: Column<Row>): string | undefined {
  return (context as { kind?: string } | undefined)?.kind;
}

function natureOf<Row>(column: Column<Row>): ColumnPlan['nature'] {
  const { resizable, cellClass, flex, refData, role } = column;
  if (resizable === false || cellClass === 'cell-control') return 'control';
  if ((kindOf(column) ?? 'text') !== 'text' || /figure|tabular/.test(String(cellClass))) return 'figure';
  const isBadge = Boolean(column.cellRenderer) && (!flex || refData !== undefined) && role !== 'name';
  return isBadge ? 'figure' : 'text';
}

/** Unless one says so: the column pinned on the left, or else the text that asks for most room, or else the first. */
function nameAmong<Row>(columns: readonly Column<Row>[]): Column<Row> | undefined {
  const texts = columns.filter((each) => natureOf(each) === 'text' && !each.refData);
  const claim = ({ flex, wrapText }: Column<Row>): number => (wrapText ? 0.5 : (flex ?? 0));
  return (
    columns.find(({ role }) => role === 'name') ??
    columns.find(({ pinned }) => pinned === 'left') ??
    texts.sort((first, second) => claim(second) - claim(first))[0] ??
    columns[0]
  );
}

/** Unless some say so: the first figure that is typed, or else the first amount, quantity or percentage. */
function mainAmong<Row>(columns: readonly Column<Row>[]): Column<Row>[] {
  const declared = columns.filter(({ role }) => role === 'main');
  if (declared.length > 0) return declared;
  const figures = ['money', 'quantity', 'percent'].flatMap((kind) => columns.filter((each) => kindOf(each) === kind));
  const typed = columns.find((each) => each.editable && figures.includes(each));
  return typed ? [typed] : figures.slice(0, 1);
}

/**
 * Splits the declared columns into what AG Grid draws and what the layout places. Widths and pins leave the
 * definitions, since AG Grid would put them back whenever it is given the columns again.
 */
export function planColumns<Row>(columns: readonly Declared<Row>[]): {
  definitions: Declared<Row>[];
  plans: ColumnPlan[];
} {
  const shown = leavesOf(columns).filter((each) => !each.hide && natureOf(each) !== 'control');
  const name = nameAmong(shown);
  const main = mainAmong(shown.filter((each) => each !== name));
  const plans: ColumnPlan[] = [];
  const ids = new Set<string>();
  function define(column: Declared<Row>, isInGroup = false): Declared<Row> {
    if ('children' in column) return { ...column, children: column.children.map((each) => define(each, true)) };
    const { width: declared, minWidth, flex, pinned, role: _role, ...definition } = column;
    const wanted = column.colId ?? column.field ?? String(ids.size);
    const id = ids.has(wanted) ? `${wanted}_${ids.size}` : wanted;
    ids.add(id);
    const width = (flex ? (minWidth ?? declared) : (declared ?? minWidth)) ?? USUAL_WIDTH;
    const role = column === name ? 'name' : main.includes(column) ? 'main' : undefined;
    const side = pinned === 'left' || pinned === 'right' ? pinned : null;
    const isId = kindOf(column) === 'code' && id.endsWith('_id');
    const isFirm = isInGroup || (column.wrapText === true && role !== 'name');
    if (!column.hide)
      plans.push({ id, nature: natureOf(column), role, isId, width, isFirm, flex: flex ?? 0, pinned: side });
    return {
      ...definition,
      colId: id,
      initialWidth: width,
      minWidth: 30,
      ...(role && { cellClassRules: { ...column.cellClassRules, [`cell-${role}`]: () => true } }),
    };
  }
  return { definitions: columns.map((each) => define(each)), plans };
}
