import { ChangePasswordPage, ForgotPasswordPage, LockPage, LoginPage, SignUpPage } from '@webgestor/access/web';
import { PANEL_PREFIX } from '@webgestor/platform/contract';
import { REPLY_PAGE } from '@webgestor/purchasing/contract';
import { ReplyPage } from '@webgestor/purchasing/web';
import { Suspense } from 'react';
import { createBrowserRouter, Navigate } from 'react-router-dom';
import { Crash } from './shell/Crash.tsx';
import { PublicLayout } from './shell/PublicLayout.tsx';
import { AllowedScreen, Shell } from './shell/Shell.tsx';

const toLogin = <Navigate to="/auth/login" replace />;

export const router = createBrowserRouter(
  [
    {
      errorElement: <Crash />,
      children: [
        {
          path: 'auth',
          element: <PublicLayout />,
          children: [
            { path: 'login', element: <LoginPage /> },
            { path: 'cadastrar', element: <SignUpPage /> },
            { path: 'senha', element: <ForgotPasswordPage /> },
            { path: 'redefinir', element: <ChangePasswordPage /> },
            { path: 'bloqueio', element: <LockPage /> },
            { path: '*', element: toLogin },
            { index: true, element: toLogin },
          ],
        },
        {
          path: REPLY_PAGE,
          element: (
            <Suspense>
              <ReplyPage />
            </Suspense>
          ),
        },
        {
          path: 'admin',
          element: <Shell />,
          children: [{ path: ':screen?/*', element: <AllowedScreen />, errorElement: <Crash /> }],
        },
        { path: '*', element: toLogin },
        { index: true, element: toLogin },
      ],
    },
  ],
  { basename: PANEL_PREFIX },
);
