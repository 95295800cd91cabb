import { ChangePasswordPage, ForgotPasswordPage, LockPage, LoginPage, SignUpPage } from '@webgestor/access/web';
import { PANEL_PREFIX } from '@webgestor/platform/contract';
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
