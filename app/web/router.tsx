import { ChangePasswordPage, ForgotPasswordPage, loadSignUpPage, LockPage, LoginPage } from '@webgestor/access/web';
import { PANEL_PREFIX } from '@webgestor/contract';
import { REPLY_PAGE } from '@webgestor/purchasing/contract';
import { createBrowserRouter, Navigate } from 'react-router-dom';
import { Crash } from './shell/Crash.tsx';
import { Loading } from './shell/Loading.tsx';
import { PublicLayout } from './shell/PublicLayout.tsx';

const toLogin = <Navigate to="/auth/login" replace />;

// The shell brings every area's contracts, which the login page does without.
const shell = () => import('./shell/Shell.tsx');

export const router = createBrowserRouter(
  [
    {
      errorElement: <Crash />,
      hydrateFallbackElement: <Loading />,
      children: [
        {
          path: 'auth',
          element: <PublicLayout />,
          children: [
            { path: 'login', element: <LoginPage /> },
            { path: 'cadastrar', lazy: { Component: loadSignUpPage } },
            { path: 'senha', element: <ForgotPasswordPage /> },
            { path: 'redefinir', element: <ChangePasswordPage /> },
            { path: 'bloqueio', element: <LockPage /> },
            { path: '*', element: toLogin },
            { index: true, element: toLogin },
          ],
        },
        {
          path: REPLY_PAGE,
          lazy: async () => ({ Component: await (await import('@webgestor/purchasing/web')).loadReplyPage() }),
        },
        {
          path: 'admin',
          lazy: async () => ({ Component: (await shell()).Shell }),
          children: [
            {
              path: ':screen?/*',
              lazy: async () => ({ Component: (await shell()).AllowedScreen }),
              errorElement: <Crash />,
            },
          ],
        },
        { path: '*', element: toLogin },
        { index: true, element: toLogin },
      ],
    },
  ],
  { basename: PANEL_PREFIX },
);
