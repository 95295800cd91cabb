export * from './attention/attention.contract.ts';
export * from './charts/charts.contract.ts';
export * from './dashboard/dashboard.contract.ts';
export * from './projection/projection.contract.ts';
export * from './selection/selection.contract.ts';
export * from './statistics/statistic-shape.contract.ts';
export * from './statistics/statistics.contract.ts';
export * from './welcome/welcome.contract.ts';
