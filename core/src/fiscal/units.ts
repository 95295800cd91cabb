import { isCaseBarcode, toGtin14 } from '../identifiers/gtin.ts';
import {
  type Amount,
  type Decimal,
  decimal,
  greater,
  isDecimalText,
  lesser,
  ONE,
  positive,
  sum,
} from '../money/decimal.ts';
import { floorMoney, roundQuantity } from '../money/rounding.ts';
import type { Batch, FiscalItem } from './document.ts';

// A pack factor is the number of selling units in a line's unit, or in what a barcode names.

/** What a line says about its two units: the commercial one and the taxed one. */
export type Packaging = Pick<
  FiscalItem,
  'barcode' | 'unitBarcode' | 'unit' | 'taxedUnit' | 'quantity' | 'taxedQuantity'
>;

/** With what else hints at which of the two is sold. */
export type PackedItem = Packaging & Pick<FiscalItem, 'description' | 'gross' | 'pmc'>;

/** What is known of the product that a line matched. Each is in selling units, and null or absent when unknown. */
export interface KnownPacks {
  /** In what the line's own barcode names, and in what its taxed unit's does. */
  barcode?: Amount | null;
  unitBarcode?: Amount | null;
  /** In this same unit, when it was last launched. */
  unit?: Amount | null;
  /** In one taxed unit, by the answer that a person once gave about this barcode. */
  taxedUnit?: Amount | null;
  /** In the pack that the product's form says that suppliers invoice. */
  hospitalPack?: Amount | null;
  /** In some unit of this supplier's, with no record of which. */
  someUnit?: Amount | null;
  /** In each pack that the product has ever come in. */
  packSizes?: readonly Amount[];
  /** What a selling unit usually goes for on such a document, which tells a case from a pack. */
  usualValue?: Amount | null;
}

export interface PackFactor {
  factor: Decimal;
  /** False when it is only the likelier reading, which a person should confirm. */
  sure: boolean;
}

const MEASURE = /^(KGS?|QUILO|KILO|GRS?|G|GRAMA|MG|L|LT|LTS|LITRO|ML|M|MT|M2|M3|CM|TON|T)$/;
const PACK = /^(CX|CAIXA|FD|FARDO|DP|DISP|DPL|PCT|PAC|PK|DZ|DUZIA|EMB|BJ|BDJ|CJ|KIT|CENTO|MIL)/;
const DOSE = '(COMP|CPR|CP|CAP|CPS|DRG|DRAG|PAST|TIRA|DOSE)';

/** A unit as it is compared and remembered. */
export function unitName(unit: string): string {
  return unit.trim().toUpperCase().replace(/\.$/, '');
}

/** Whether a unit's name is that of a box or a bale, as against a piece or a bottle. */
export function isPackUnit(unit: string): boolean {
  return PACK.test(unitName(unit));
}

/** Whether the taxed unit has a barcode that the commercial one does not share. */
export function hasPieceBarcode({ barcode, unitBarcode }: Pick<Packaging, 'barcode' | 'unitBarcode'>): boolean {
  return unitBarcode !== null && toGtin14(unitBarcode) !== toGtin14(barcode ?? '');
}

/** Taxed units in one commercial unit. It is 1 when either is a weight or a volume, or is no whole number of the other. */
export function taxedPerUnit(line: Packaging): Decimal {
  if (line.quantity === line.taxedQuantity) return ONE;
  const [commercial, taxed] = [decimal(line.quantity), decimal(line.taxedQuantity)];
  const isMeasured = !hasPieceBarcode(line) && [line.unit, line.taxedUnit].some((unit) => MEASURE.test(unitName(unit)));
  if (commercial.isZero() || taxed.isZero() || isMeasured) return ONE;
  // Part of a box is written to four places: 0.3333 boxes are 4 pieces of 12.
  const times = (taxed.gt(commercial) ? taxed.dividedBy(commercial) : commercial.dividedBy(taxed)).toDecimalPlaces(2);
  if (!times.isInteger()) return ONE;
  return taxed.gt(commercial) ? times : ONE.dividedBy(times);
}

/** How many times the larger of two figures holds the smaller. */
export function timesApart(first: Amount, second: Amount): Decimal {
  const ratio = positive(first, 'O valor').dividedBy(positive(second, 'O valor'));
  return greater(ratio, ONE.dividedBy(ratio));
}

function unitValue({ quantity, gross }: PackedItem): Decimal | null {
  return decimal(quantity).gt(0) && decimal(gross).gt(0) ? decimal(gross).dividedBy(quantity) : null;
}

/** Whether a line's value is plainly that of so many selling units. A bonus at a token value is that of none. */
function isWorth(line: PackedItem, factor: Amount, { usualValue }: KnownPacks): boolean {
  const value = unitValue(line);
  if (!value || !usualValue || decimal(usualValue).lte(0)) return false;
  return timesApart(value.dividedBy(factor), usualValue).lt('1.4');
}

const isDoseUnit = (unit: string): boolean => new RegExp(`^${DOSE}`).test(unitName(unit));

/** Whether a line's unit more likely holds `pieces` selling units than one. */
function looksLikeCase(line: PackedItem, pieces: Decimal, { usualValue }: KnownPacks): boolean {
  const value = unitValue(line);
  if (value && usualValue && decimal(usualValue).gt(0))
    return timesApart(value.dividedBy(pieces), usualValue).lt(timesApart(value, usualValue));
  if (isCaseBarcode(line.barcode)) return true;
  if (value && line.pmc) return value.gt(line.pmc);
  const countsDoses =
    isDoseUnit(line.taxedUnit) || new RegExp(`(?<!\\d)${pieces.toString()}\\s*${DOSE}`, 'i').test(line.description);
  return !countsDoses && (isPackUnit(line.unit) || taxedPerUnit(line).gt(1));
}

const sure = (factor: Amount): PackFactor => ({ factor: decimal(factor), sure: true });

function guess(line: PackedItem, pieces: Amount, known: KnownPacks): PackFactor {
  return { factor: looksLikeCase(line, decimal(pieces), known) ? decimal(pieces) : ONE, sure: false };
}

/** The line counts its pieces, and they have a barcode of their own. */
function byPieceBarcode(line: Packaging, ratio: Decimal, known: KnownPacks): PackFactor {
  const perPiece = known.unitBarcode ?? known.taxedUnit;
  if (perPiece) return sure(ratio.times(perPiece));
  if (known.barcode && decimal(known.barcode).eq(1)) {
    if (known.hospitalPack) return sure(known.hospitalPack);
    // A product that was registered by its case goes on in cases, until a person says otherwise.
    return { factor: ONE, sure: !isCaseBarcode(line.barcode) };
  }
  return sure(greater(ratio, ONE));
}

/** The line counts its pieces under the barcode of the whole: a case of packs, or a pack of tablets. */
function bySharedBarcode(line: PackedItem, ratio: Decimal, known: KnownPacks): PackFactor {
  if (known.taxedUnit) return sure(ratio.times(known.taxedUnit));
  if (known.barcode && decimal(known.barcode).gt(1)) return sure(ratio);
  if (known.hospitalPack) return sure(known.hospitalPack);
  return known.unit && ratio.eq(known.unit) ? sure(ratio) : guess(line, ratio, known);
}

/** What is remembered of a line that does not count its pieces. */
function remembered(line: PackedItem, known: KnownPacks): PackFactor {
  if (known.unit) return sure(known.unit);
  if (hasPieceBarcode(line) && known.unitBarcode && !isPackUnit(line.taxedUnit))
    return sure(lesser(decimal(known.unitBarcode), decimal(known.barcode ?? known.unitBarcode)));
  if (known.barcode && !decimal(known.barcode).eq(1)) return sure(known.barcode);
  if (known.hospitalPack) return sure(known.hospitalPack);
  if (known.someUnit) return guess(line, known.someUnit, known);
  return { factor: ONE, sure: Boolean(known.barcode) || !isCaseBarcode(line.barcode) };
}

/** Issuers write "CX" for a case and for one pack alike, so a value that plainly says otherwise outweighs the memory. */
function byMemory(line: PackedItem, known: KnownPacks): PackFactor {
  const memory = remembered(line, known);
  const isCase = isPackUnit(line.unit) && isCaseBarcode(line.barcode);
  if ((isCase && memory.sure) || isWorth(line, memory.factor, known)) return memory;
  const others = [...(memory.factor.gt(1) ? [ONE] : []), ...(isPackUnit(line.unit) ? (known.packSizes ?? []) : [])];
  const fitting = others.find((factor) => isWorth(line, factor, known));
  return fitting ? { factor: decimal(fitting), sure: false } : memory;
}

/** The line is taxed by a larger unit under the same barcode: tablets out of a pack, or packs out of a case. */
function byLargerUnit(line: PackedItem, ratio: Decimal, known: KnownPacks): PackFactor {
  if (known.taxedUnit) return sure(ratio.times(known.taxedUnit));
  const isFraction = isWorth(line, ratio, known) || (isDoseUnit(line.unit) && !isWorth(line, ONE, known));
  return isFraction && !known.unit ? { factor: ratio, sure: false } : byMemory(line, known);
}

function chooseFactor(line: PackedItem, known: KnownPacks): PackFactor {
  const ratio = taxedPerUnit(line);
  if (ratio.eq(1)) return byMemory(line, known);
  if (hasPieceBarcode(line)) return byPieceBarcode(line, ratio, known);
  return ratio.gt(1) ? bySharedBarcode(line, ratio, known) : byLargerUnit(line, ratio, known);
}

/** The selling units in a line's unit. What the line itself says wins over what is remembered. */
export function packFactorOf(line: PackedItem, known: KnownPacks = {}): PackFactor {
  const chosen = chooseFactor(line, known);
  // Thirty thirtieths are one, though a thirtieth is stored to ten places.
  const whole = roundQuantity(chosen.factor);
  return { ...chosen, factor: whole.isInteger() && whole.gt(0) ? whole : chosen.factor.toDecimalPlaces(10) };
}

/** Some packs, on a line or at a scanner, in selling units. */
export function sellingUnits(quantity: Amount, packFactor: Amount): Decimal {
  const units = positive(packFactor, 'O fator da embalagem').times(decimal(quantity));
  // A third of a box of 12, written as 0.3333, is 4.
  const isRoundedShare = decimal(packFactor).gt(1) && decimal(quantity).decimalPlaces() === 4;
  const isNearlyWhole = isRoundedShare && units.minus(units.round()).abs().lte(decimal(packFactor).times('0.00005'));
  return isNearlyWhole ? units.round() : roundQuantity(units);
}

/** For a product that is registered from a line: the barcode of what is sold. A case's is the last resort. */
export function sellingBarcode({ barcode, unitBarcode }: Packaging, packFactor: Amount): string | null {
  const candidates = decimal(packFactor).eq(1) ? [barcode, unitBarcode] : [unitBarcode];
  const retail = candidates.find((each) => each !== null && !isCaseBarcode(each));
  return retail ?? (decimal(packFactor).eq(1) ? (barcode ?? unitBarcode) : null);
}

/** The selling units that each of a line's barcodes names, where the line and its factor tell. */
export function barcodeFactors(line: Packaging, packFactor: Amount): { barcode: string; factor: Decimal | null }[] {
  const ratio = taxedPerUnit(line);
  const counted = hasPieceBarcode(line) && !ratio.eq(1);
  // A lone retail barcode on a box is as likely the piece's, and a till that read it would sell the whole box.
  const namesBox = counted || (isCaseBarcode(line.barcode) && !decimal(packFactor).eq(1));
  const piece = counted ? decimal(packFactor).dividedBy(ratio).toDecimalPlaces(10) : null;
  return [
    ...(line.barcode ? [{ barcode: line.barcode, factor: namesBox ? decimal(packFactor) : null }] : []),
    ...(hasPieceBarcode(line) ? [{ barcode: line.unitBarcode!, factor: piece }] : []),
  ];
}

/**
 * A line's batches in selling units. Their quantities may count the line's unit, its taxed unit or selling units, and
 * the reading under which they add up is taken. When none does, it is the largest that does not pass the line.
 */
export function batchesInUnits<Counted extends Pick<Batch, 'quantity'>>(
  line: Packaging,
  batches: readonly Counted[],
  packFactor: Amount,
): { batches: Counted[]; addUp: boolean } {
  const counted = batches.filter(({ quantity }) => isDecimalText(quantity) && decimal(quantity).gt(0));
  if (counted.length === 0) return { batches: [], addUp: batches.length === 0 };
  const units = sellingUnits(line.quantity, packFactor);
  const stated = sum(counted.map(({ quantity }) => quantity));
  const readings = [decimal(packFactor), decimal(packFactor).dividedBy(taxedPerUnit(line)), ONE];
  readings.sort((a, b) => b.comparedTo(a));
  // `qLote` has one place less than `qCom`.
  const exact = readings.find((factor) => sellingUnits(stated, factor).minus(units).abs().lt('0.001'));
  const factor = exact ?? readings.find((each) => sellingUnits(stated, each).lte(units)) ?? readings.at(-1)!;
  return {
    batches: counted.map((batch) => ({ ...batch, quantity: sellingUnits(batch.quantity, factor).toString() })),
    addUp: exact !== undefined && counted.length === batches.length,
  };
}

/** `vPMC` may be of the box or of the piece. These are its readings per selling unit, the box's first. */
function ceilingReadings(line: PackedItem, packFactor: Amount): Decimal[] {
  if (line.pmc === null) return [];
  const ofBox = decimal(line.pmc).dividedBy(positive(packFactor, 'O fator da embalagem'));
  return [ofBox, ofBox.times(taxedPerUnit(line)), decimal(line.pmc)]
    .map((reading) => floorMoney(roundQuantity(reading)))
    .filter((reading, index, all) => reading.gt(0) && all.findIndex((each) => each.eq(reading)) === index);
}

/** The readings of a line's PMC that are not under its cost, lowest first. */
export function possibleCeilings(line: PackedItem, packFactor: Amount, unitCost: Amount): Decimal[] {
  return ceilingReadings(line, packFactor)
    .filter((reading) => reading.gte(unitCost))
    .sort((a, b) => a.comparedTo(b));
}

function nearestTo(figure: Amount, readings: readonly Decimal[]): Decimal | undefined {
  return readings.toSorted((a, b) => timesApart(a, figure).comparedTo(timesApart(b, figure)))[0];
}

/** The PMC of a selling unit. Of the possible readings it is the nearest to the `usual` PMC or price, else the lowest. */
export function ceilingPerUnit(
  line: PackedItem,
  packFactor: Amount,
  unitCost: Amount | null,
  usual?: Amount | null,
): Decimal | null {
  const readings = ceilingReadings(line, packFactor);
  const possible = unitCost === null ? readings : possibleCeilings(line, packFactor, unitCost);
  const chosen = usual && decimal(usual).gt(0) ? nearestTo(usual, possible) : possible[0];
  if (unitCost === null) return chosen ?? null;
  const nearest = nearestTo(unitCost, readings);
  // A ceiling just under the cost is a bad purchase, and not the ceiling of something twelve times smaller.
  const isBadPurchase =
    chosen && nearest!.lt(unitCost) && timesApart(nearest!, unitCost).lt('1.15') && timesApart(chosen, unitCost).gt(4);
  return (isBadPurchase ? nearest : (chosen ?? nearest)) ?? null;
}
