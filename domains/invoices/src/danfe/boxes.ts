import { formatDate, formatDecimal, isDecimalText, isValidDate } from '@webgestor/core';
import type { PdfContent } from '@webgestor/files';

// What a DANFE is drawn with. Its texts come from the issuer unchecked, so one that cannot be formatted is shown as it is.

export const MARGIN = 18;
export const WIDTH = 595.28 - 2 * MARGIN;
const RULE = 0.5;
const PADDING = 2;

type Text = string | null | undefined;

/** A label, its value, and its share of the row's width. */
export type Box = [label: string, value: Text | PdfContent, share: number, alignment?: 'right' | 'center'];

export const figure = (text: Text, places = 2): Text =>
  text && isDecimalText(text) ? formatDecimal(text, places) : text;
export const day = (stamp: Text): Text =>
  stamp && isValidDate(stamp.slice(0, 10)) ? formatDate(stamp.slice(0, 10)) : stamp;
export const hour = (stamp: Text): Text => stamp?.slice(11, 19);

export const joined = (parts: readonly (Text | false)[], separator: string): string =>
  parts.filter(Boolean).join(separator);

/** Column widths that fill the page in these proportions. */
export function widthsOf(shares: readonly number[]): number[] {
  const whole = shares.reduce((total, share) => total + share, 0);
  return shares.map((share) => ((WIDTH - RULE) * share) / whole - 2 * PADDING - RULE);
}

/** Rows overlap by one rule, so that two of them share it. */
export function row(...boxes: Box[]): PdfContent {
  const cells = boxes.map(([label, value, , alignment]) => [
    { text: label.toUpperCase(), fontSize: 5 },
    value && typeof value === 'object' ? value : { text: value || ' ', alignment },
  ]);
  return {
    layout: 'boxes',
    margin: [0, 0, 0, -RULE],
    table: { dontBreakRows: true, widths: widthsOf(boxes.map(([, , share]) => share)), body: [cells] },
  };
}

export function heading(title: string): PdfContent {
  return { text: title.toUpperCase(), bold: true, fontSize: 6.5, margin: [0, 5, 0, 1] };
}
