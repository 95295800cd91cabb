/** The tab in which a workbook of ours says what it covers. Its first tab stays a bare table, which imports again. */
export const ABOUT_TAB = 'Período e filtros';
