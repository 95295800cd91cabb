export const CHART_TEXT = {
  fill: 'var(--mantine-color-dimmed)',
  fontFamily: 'inherit',
  fontSize: 11,
  letterSpacing: 'normal',
};

export const LABEL_AXIS = {
  axis: { stroke: 'var(--mantine-color-default-border)' },
  tickLabels: { ...CHART_TEXT, padding: 6 },
  axisLabel: { ...CHART_TEXT, padding: 26 },
};

export const VALUE_AXIS = { ...LABEL_AXIS, axis: { stroke: 'none' }, grid: { stroke: 'var(--line)' } };

const BRIEF = new Intl.NumberFormat('pt-BR', { notation: 'compact', maximumSignificantDigits: 3 });

/** For an axis: 1,25 mi. */
export const inBrief = (figure: number): string => BRIEF.format(figure);

export const ownFill = ({ datum }: { datum?: unknown }): string => (datum as { fill: string }).fill;
