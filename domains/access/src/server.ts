export { menuRoutes } from './menu/menu.server.ts';
export { seedProfiles } from './profiles/seed-profiles.server.ts';
export { hashPassword } from './sign-in/passwords.server.ts';
export { type Credentials, signInRoutes } from './sign-in/sign-in.server.ts';
export { authenticate } from './sign-in/tokens.server.ts';
export { createUser } from './users/create-user.server.ts';
export { setPassword } from './users/set-password.server.ts';
