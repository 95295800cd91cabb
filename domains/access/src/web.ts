export { LoginPage } from './sign-in/LoginPage.tsx';
export { ResumeDialog } from './sign-in/ResumeDialog.tsx';
export { SessionContext, useSession } from './sign-in/session-context.ts';
export { startSession } from './sign-in/start-session.ts';
