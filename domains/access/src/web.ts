import { IconHistory, IconIdBadge2, IconShieldLock, IconUserCircle, IconUsers } from '@tabler/icons-react';
import { auditScreen } from '@webgestor/contract';
import { screenView } from '@webgestor/ui';
import type { ComponentType } from 'react';
import { accountScreen } from './account/account.contract.ts';
import { profiles } from './profiles/profiles.contract.ts';
import { sellers } from './sellers/sellers.contract.ts';
import { usersScreen } from './users/users.contract.ts';

export { ChangePasswordPage, ForgotPasswordPage } from './passwords/PasswordPages.tsx';
export { LoginPage } from './sign-in/LoginPage.tsx';
export { LockPage, ResumeDialog } from './sign-in/ResumeDialog.tsx';
export { SessionContext, useSession } from './sign-in/session-context.ts';
export { startSession } from './sign-in/start-session.ts';

/** It brings the select and its dropdown, which the login page does without. */
export const loadSignUpPage = async (): Promise<ComponentType> => (await import('./sign-up/SignUpPage.tsx')).SignUpPage;

export const accessViews = [
  screenView(usersScreen, IconUsers, async () => (await import('./users/UsersScreen.tsx')).UsersScreen),
  screenView(
    profiles.screen,
    IconShieldLock,
    async () => (await import('./profiles/ProfilesScreen.tsx')).ProfilesScreen,
  ),
  screenView(sellers.screen, IconIdBadge2, async () => (await import('./sellers/SellersScreen.tsx')).SellersScreen),
  screenView(auditScreen, IconHistory, async () => (await import('./audit/AuditScreen.tsx')).AuditScreen),
  screenView(accountScreen, IconUserCircle, async () => (await import('./account/AccountScreen.tsx')).AccountScreen),
];
