import { joinAreas } from '@webgestor/server';
import { sql } from 'kysely';
import { accountArea } from './account/account.server.ts';
import { auditFields } from './audit-fields.server.ts';
import { auditArea } from './audit/audit.server.ts';
import { menuRoutes } from './menu/menu.server.ts';
import { passwordRoutes } from './passwords/password-routes.server.ts';
import { profilesArea } from './profiles/profiles.server.ts';
import { sellersFeedArea } from './sellers/sellers-feed.server.ts';
import { sellersArea } from './sellers/sellers.server.ts';
import { tokenPruning } from './sign-in/pruning.server.ts';
import { requestRoutes } from './sign-up/requests.server.ts';
import { usersArea } from './users/users.server.ts';

export { hashPassword, isPassword } from './passwords/hashing.server.ts';
export { setPassword } from './passwords/set-password.server.ts';
export { allPermissions } from './profiles/grantable.server.ts';
export { seedProfiles } from './profiles/seed-profiles.server.ts';
export { registerSellers } from './sellers/sellers.server.ts';
export type { Credentials, Installation } from './sign-in/sign-in.server.ts';
export { signInRoutes } from './sign-in/sign-in.server.ts';
export { countAttempt, refundAttempt } from './sign-in/throttle.server.ts';
export { authenticate } from './sign-in/tokens.server.ts';
export { type Founding, foundingLink, foundingRoute } from './sign-up/founding.server.ts';
export { createUser, grantStore } from './users/create-user.server.ts';

export const accessArea = joinAreas(usersArea, profilesArea, sellersArea, sellersFeedArea, auditArea, accountArea, {
  routes: [...passwordRoutes, ...requestRoutes, ...menuRoutes],
  jobs: [tokenPruning],
  auditFields: [auditFields],
  secrets: [
    sql`
      select 'Senha da Farmácia Popular de ' || vendedor, senha_fp_cifrada
      from vendedores
      where senha_fp_cifrada is not null`,
  ],
  transientTables: ['sessoes', 'links_senha', 'tentativas_login'],
  publishes: ['usuarios', 'vendedores'],
});
