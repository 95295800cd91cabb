import type { IsoDate, StatementRow } from '@webgestor/core';

export interface MadeStatement {
  bank: string;
  number: string;
  from: IsoDate;
  to: IsoDate;
  rows: readonly StatementRow[];
  /** At the end of `to`. */
  balance?: string;
}

const stamp = (day: IsoDate): string => `${day.replaceAll('-', '')}120000[-3:BRT]`;

function transaction({ date, amount, memo, id }: StatementRow): string {
  const fields = [
    `<TRNTYPE>${amount.startsWith('-') ? 'DEBIT' : 'CREDIT'}`,
    `<DTPOSTED>${stamp(date)}`,
    `<TRNAMT>${amount}`,
    `<FITID>${id ?? ''}`,
    `<MEMO>${memo.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}`,
  ];
  return ['<STMTTRN>', ...fields, '</STMTTRN>'].join('\n');
}

/** Statements as an OFX of version 1, whose fields do not close. */
export function ofxOf(...statements: MadeStatement[]): string {
  const accounts = statements.flatMap(({ bank, number, from, to, rows, balance }) => [
    '<STMTTRNRS>\n<TRNUID>1\n<STMTRS>\n<CURDEF>BRL',
    `<BANKACCTFROM>\n<BANKID>${bank}\n<ACCTID>${number}\n<ACCTTYPE>CHECKING\n</BANKACCTFROM>`,
    `<BANKTRANLIST>\n<DTSTART>${stamp(from)}\n<DTEND>${stamp(to)}`,
    ...rows.map(transaction),
    '</BANKTRANLIST>',
    ...(balance ? [`<LEDGERBAL>\n<BALAMT>${balance}\n<DTASOF>${stamp(to)}\n</LEDGERBAL>`] : []),
    '</STMTRS>\n</STMTTRNRS>',
  ]);
  const header = 'OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\nENCODING:UTF-8\n';
  return [header, '<OFX>\n<BANKMSGSRSV1>', ...accounts, '</BANKMSGSRSV1>\n</OFX>\n'].join('\n');
}
