/** An area imports only from the rows above its own in this list. */
const LAYERS = [
  ['platform'],
  ['stores'],
  ['access'],
  ['catalog'],
  ['inventory', 'pricing', 'promotions', 'customers', 'payables'],
  ['invoices', 'receivables'],
  ['sales'],
  ['integration', 'analytics', 'purchasing'],
  ['reports'],
];

const layerRules = LAYERS.flatMap((areas, row) =>
  areas.map((area) => ({
    name: `layer-of-${area}`,
    from: { path: `^domains/${area}/` },
    to: { path: '^domains/', pathNot: `^domains/(${[area, ...LAYERS.slice(0, row).flat()].join('|')})/` },
  })),
);

const DOORS = '^domains/[^/]+/src/(contract|server|web)\\.ts$';
const SERVER = '(\\.server|/server)\\.ts$';
const BROWSER = '(\\.tsx|/web\\.ts)$';

module.exports = {
  forbidden: [
    ...layerRules,
    { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
    {
      name: 'core-is-pure',
      from: { path: '^core/' },
      to: { pathNot: '^core/|/(decimal\\.js|fast-xml-parser|jschardet)/' },
    },
    {
      name: 'core-root-loads-no-parser',
      from: { path: '^core/src/index\\.ts$' },
      to: { path: 'fast-xml-parser', reachable: true },
    },
    { name: 'areas-do-not-import-app', from: { path: '^domains/' }, to: { path: '^app/' } },
    {
      name: 'areas-enter-by-the-doors',
      from: { path: '^domains/([^/]+)/' },
      to: { path: '^domains/', pathNot: ['^domains/$1/', DOORS] },
    },
    { name: 'app-enters-by-the-doors', from: { path: '^app/' }, to: { path: '^domains/', pathNot: DOORS } },
    { name: 'browser-imports-no-server', from: { path: `${BROWSER}|(machine|contract)\\.ts$` }, to: { path: SERVER } },
    { name: 'server-imports-no-browser', from: { path: `${SERVER}|contract\\.ts$` }, to: { path: BROWSER } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: { path: '\\.test\\.ts$|^core/(dist|src/testing)/' },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['webgestor-source', 'import', 'node', 'default', 'types'],
    },
  },
};
