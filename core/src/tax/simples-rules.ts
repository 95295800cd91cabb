import type { YearMonth } from '../dates/months.ts';
import { MONOPHASE_ENDS } from './monophase.ts';

/** A band of Anexo I. The rate and the shares are percentages. */
export interface SimplesBand {
  upTo: string;
  nominal: string;
  deduction: string;
  pisCofinsShare: string;
  /** With none, ICMS is paid apart. */
  icmsShare: string;
}

export interface SimplesRule {
  from: YearMonth;
  bands: readonly SimplesBand[];
  /** Whether monofásico revenue drops the PIS and COFINS share. */
  monophase: boolean;
  /** How many months stand between the last of the RBT12 and the month that is taxed. */
  lag: number;
}

const bands = (topRate: string): SimplesBand[] =>
  (
    [
      ['180000', '4', '0', '15.5', '34'],
      ['360000', '7.3', '5940', '15.5', '34'],
      ['720000', '9.5', '13860', '15.5', '33.5'],
      ['1800000', '10.7', '22500', '15.5', '33.5'],
      ['3600000', '14.3', '87300', '15.5', '33.5'],
      ['4800000', topRate, '378000', '34.4', '0'],
    ] as const
  ).map(([upTo, nominal, deduction, pisCofinsShare, icmsShare]) => ({
    upTo,
    nominal,
    deduction,
    pisCofinsShare,
    icmsShare,
  }));

/** LC 123, Anexo I, as LC 155 and LC 214 (arts. 517 and 542) left it. The oldest comes first. */
export const SIMPLES_RULES: readonly SimplesRule[] = [
  { from: '2018-01', bands: bands('19'), monophase: true, lag: 0 },
  { from: MONOPHASE_ENDS.slice(0, 7), bands: bands('18.9'), monophase: false, lag: 1 },
  { from: '2029-01', bands: bands('19'), monophase: false, lag: 1 },
];
