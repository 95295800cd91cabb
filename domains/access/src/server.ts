import { type Area, joinAreas } from '@webgestor/platform/server';
import { accountArea } from './account/account.server.ts';
import { auditArea } from './audit/audit.server.ts';
import { backupsArea } from './backups/backups.server.ts';
import { menuRoutes } from './menu/menu.server.ts';
import { passwordRoutes } from './passwords/password-routes.server.ts';
import type { Grantable } from './profiles/grantable.server.ts';
import { profilesArea } from './profiles/profiles.server.ts';
import { sellersFeedArea } from './sellers/sellers-feed.server.ts';
import { sellersArea } from './sellers/sellers.server.ts';
import { tokenPruning } from './sign-in/pruning.server.ts';
import { type Installation, signInRoutes } from './sign-in/sign-in.server.ts';
import { requestRoutes } from './sign-up/requests.server.ts';
import { usersArea } from './users/users.server.ts';

export { hashPassword, isPassword } from './passwords/hashing.server.ts';
export { setPassword } from './passwords/set-password.server.ts';
export { allPermissions, type Grantable } from './profiles/grantable.server.ts';
export { seedProfiles } from './profiles/seed-profiles.server.ts';
export { registerSellers } from './sellers/sellers.server.ts';
export type { Credentials, Installation } from './sign-in/sign-in.server.ts';
export { countAttempt, refundAttempt } from './sign-in/throttle.server.ts';
export { authenticate } from './sign-in/tokens.server.ts';
export { type Founding, foundingLink, foundingRoute } from './sign-up/founding.server.ts';
export { createUser, grantStore } from './users/create-user.server.ts';

/** Access is about the whole product, so it is told what the product has. `grantable` is asked only once all are joined. */
export function accessArea(grantable: () => Grantable, installation: Installation): Area {
  return joinAreas(
    usersArea,
    profilesArea(grantable),
    sellersArea,
    sellersFeedArea,
    auditArea,
    backupsArea,
    accountArea,
    {
      jobs: [tokenPruning],
      routes: [...signInRoutes(installation), ...passwordRoutes, ...requestRoutes, ...menuRoutes],
    },
  );
}
