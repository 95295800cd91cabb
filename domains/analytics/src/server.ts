export { dashboardRoutes } from './dashboard/dashboard.server.ts';
