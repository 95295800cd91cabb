import { LAYERS } from './app/scripts/layers.js';

const layerRules = [...LAYERS].map(([folder, layer]) => {
  const allowed = [...LAYERS.keys()].filter((other) => other === folder || LAYERS.get(other) < layer);
  return {
    name: `layer-of-${folder}`,
    from: { path: `^domains/${folder}/` },
    to: { path: '^domains/', pathNot: `^domains/(${allowed.join('|')})/` },
  };
});

const DOORS =
  '^domains/[^/]+/src/(contract|server|web)\\.ts$|^domains/platform/[^/]+/src/(index|zip/expand-files)\\.ts$';
const SERVER = '(\\.server|/server)\\.ts$|^domains/platform/(database|server|files)/src/(?!zip/)';
const BROWSER = '(\\.tsx|/web\\.ts)$|^domains/platform/ui/';

export default {
  forbidden: [
    ...layerRules,
    { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
    { name: 'no-unresolved', from: {}, to: { couldNotResolve: true } },
    {
      name: 'core-is-pure',
      from: { path: '^core/' },
      to: { pathNot: '^core/|/(@internationalized/date|decimal\\.js|fast-xml-parser|jschardet)/' },
    },
    {
      name: 'core-root-loads-no-parser',
      from: { path: '^core/src/index\\.ts$' },
      to: { path: 'fast-xml-parser', reachable: true },
    },
    { name: 'areas-do-not-import-app', from: { path: '^domains/' }, to: { path: '^app/' } },
    {
      name: 'areas-enter-by-the-doors',
      from: { path: '^domains/(platform/[^/]+|[^/]+)/' },
      to: { path: '^domains/', pathNot: ['^domains/$1/', DOORS] },
    },
    {
      name: 'features-are-one-folder-deep',
      from: {},
      to: { path: '^domains/(?!platform/)[^/]+/src/[^/]+/[^/]+/' },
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
