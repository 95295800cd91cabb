export * from './menu/menu.contract.ts';
export * from './sign-in/sign-in.contract.ts';
