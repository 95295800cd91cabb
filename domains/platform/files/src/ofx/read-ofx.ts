import { refusal } from '@webgestor/contract';
import { decimal, isBalanceRow, type IsoDate, isValidDate, parseDecimal, type StatementRow } from '@webgestor/core';
import { decodeText, MAX_XML_BYTES } from '@webgestor/core/xml';
import { Tokenizer } from 'htmlparser2';
import { isOfx } from './is-ofx.ts';

export interface OfxAccount {
  /** The bank's clearing code, without leading zeros. */
  bank: string | null;
  branch: string | null;
  number: string;
  isCard: boolean;
  currency: string | null;
  /** The period that the file says it covers. */
  from: IsoDate | null;
  to: IsoDate | null;
  balance: string | null;
  balanceDate: IsoDate | null;
  rows: StatementRow[];
  /** The rows that could not be read, each by its place among the account's. */
  errors: { row: number; message: string }[];
}

export interface OfxFile {
  kind: 'ofx';
  accounts: OfxAccount[];
  /** It ends before its last statement does. */
  isCut: boolean;
}

type Fields = Record<string, string | undefined>;

interface Statement {
  isCard: boolean;
  own: Fields;
  ledger: Fields;
  transactions: Fields[];
}

const MOST_ROWS = 50_000;

/**
 * Goes by tags alone, and builds no tree. The OFX libraries lose a whole file to one empty field, where this must lose
 * only its row.
 */
function eachTag(source: string, onTag: (name: string, text: string) => void): void {
  let [name, text] = ['', ''];
  function begin(next: string): void {
    if (name) onTag(name, text.replace(/[\s\p{Cc}]+/gu, ' ').trim());
    [name, text] = [next.toUpperCase(), ''];
  }
  const ignore = (): void => undefined;
  const tokenizer = new Tokenizer(
    { xmlMode: true },
    {
      onopentagname: (start, end) => begin(source.slice(start, end)),
      onclosetag: (start, end) => begin(`/${source.slice(start, end)}`),
      ontext: (start, end) => (text += source.slice(start, end)),
      oncdata: (start, end, closing) => (text += source.slice(start, end - closing)),
      ontextentity: (codePoint) => (text += String.fromCodePoint(codePoint)),
      onend: () => begin(''),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}

function statementsIn(text: string): { statements: Statement[]; isCut: boolean } {
  const statements: Statement[] = [];
  let fields: Fields = {};
  let isOpen = false;
  // Banks do not escape a `<` in a memo.
  eachTag(text.replace(/<(?![/?!]|[\w.]+ ?\/?>)/g, '&lt;'), (name, value) => {
    const statement = statements.at(-1);
    if (name === 'STMTRS' || name === 'CCSTMTRS') {
      statements.push({ isCard: name === 'CCSTMTRS', own: (fields = {}), ledger: {}, transactions: [] });
      isOpen = true;
    } else if (!statement) return;
    else if (name === 'STMTTRN') statement.transactions.push((fields = {}));
    else if (name === 'LEDGERBAL') fields = statement.ledger;
    else if (/^(\/STMTTRN|\/BANKTRANLIST|AVAILBAL|BALLIST)$/.test(name)) fields = {};
    else if (/^\/((CC)?STMTRS|OFX)$/.test(name)) [fields, isOpen] = [{}, false];
    else if (value) fields[name] ??= value;
  });
  const last = statements.at(-1)?.transactions;
  // The row that was cut may have lost the end of its amount.
  if (isOpen && last?.at(-1) === fields) last.pop();
  return { statements, isCut: isOpen };
}

/** The day is the first eight digits, whatever time and zone follow. */
function dayOf(stamp = ''): IsoDate | null {
  const day = stamp.replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, '$1-$2-$3');
  return isValidDate(day) && day >= '1990' && day < '2100' ? day : null;
}

/** A lone point or comma is the decimal mark. */
function amountOf(written = ''): string | null {
  const bare = written.replace(/^\+|\s/g, '').replace(/,(?=\d{3}(,\d{3})*\.\d)/g, '');
  const amount = /^-?(?=.*\d)\d{0,12}([.,]\d{0,8})?$/.test(bare) ? decimal(bare.replace(',', '.')) : parseDecimal(bare);
  return amount && amount.abs().lt(1e10) && amount.decimalPlaces() <= 2 ? amount.toFixed(2) : null;
}

const cut = (text: string | undefined, length: number): string | null =>
  text?.slice(0, length).replace(/\p{Surrogate}/gu, '') ?? null;

function accountOf({ isCard, own, ledger, transactions }: Statement): OfxAccount {
  const [rows, errors]: [StatementRow[], OfxAccount['errors']] = [[], []];
  const isUnsigned = !transactions.some(({ TRNAMT }) => TRNAMT?.includes('-'));
  for (const [index, { DTPOSTED, TRNAMT, FITID, NAME, MEMO, TRNTYPE }] of transactions.entries()) {
    const memo = cut(NAME && MEMO && !MEMO.includes(NAME) ? `${NAME} ${MEMO}` : (MEMO ?? NAME), 200) ?? '';
    if (isBalanceRow(memo)) continue;
    const [date, amount] = [dayOf(DTPOSTED), amountOf(TRNAMT)];
    if (date && amount) {
      // A bank that signs no amount at all tells a debit by its type.
      const isDebit = TRNTYPE === 'DEBIT' && !amount.startsWith('-') && isUnsigned;
      if (/[1-9]/.test(amount)) rows.push({ date, amount: isDebit ? `-${amount}` : amount, memo, id: cut(FITID, 100) });
      continue;
    }
    const [what, written] = date ? ['o valor', TRNAMT] : ['a data', DTPOSTED];
    const fault = written ? `não foi possível ler ${what} “${cut(written, 30)}”` : `falta ${what}`;
    errors.push({ row: index + 1, message: `Lançamento ${index + 1}${memo && ` (${memo})`}: ${fault}.` });
  }
  const [balanceDate, balance] = [dayOf(ledger.DTASOF), amountOf(ledger.BALAMT)];
  return {
    bank: cut(own.BANKID?.replace(/^0+/, '') || undefined, 20),
    branch: cut(own.BRANCHID, 20),
    number: cut(own.ACCTID, 40) ?? '',
    isCard,
    currency: cut(own.CURDEF?.toUpperCase(), 10),
    from: dayOf(own.DTSTART),
    to: dayOf(own.DTEND),
    balance: balanceDate && balance,
    balanceDate: balance && balanceDate,
    rows,
    errors,
  };
}

/** Reads an OFX of version 1 or 2. Rows that only state a balance, and those of zero, are left out. */
export function readOfx(bytes: Uint8Array): OfxFile {
  if (bytes.length > MAX_XML_BYTES) throw refusal('too-large', 'O OFX passa do limite de 10 MB.', { status: 413 });
  if (bytes.length === 0) throw refusal('unreadable-ofx', 'O arquivo está vazio.');
  if (!isOfx(bytes)) throw refusal('not-ofx', 'O arquivo não é um OFX. Exporte o extrato do banco em OFX.');
  const { statements, isCut } = statementsIn(decodeText(bytes));
  if (statements.length === 0) throw refusal('unreadable-ofx', 'O OFX não tem o extrato de nenhuma conta.');
  if (statements.length > 100 || statements.flatMap(({ transactions }) => transactions).length > MOST_ROWS) {
    const message = 'O OFX passa do limite de 100 extratos ou de 50.000 lançamentos. Exporte um período menor.';
    throw refusal('too-large', message, { status: 413 });
  }
  return { kind: 'ofx', accounts: statements.map(accountOf), isCut };
}
