import { markDatabases, SERVER_URL } from '../support/postgres.ts';

export default () => SERVER_URL && markDatabases();
