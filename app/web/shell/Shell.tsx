import { AppShell } from '@mantine/core';
import { menuContract } from '@webgestor/access/contract';
import { ResumeDialog, useSession } from '@webgestor/access/web';
import { dashboardScreen, welcomeScreen } from '@webgestor/analytics/contract';
import { Notifications } from '@webgestor/stores/web';
import { linkTo, RightsContext, useApi, useRights } from '@webgestor/ui';
import { useAtom } from 'jotai';
import { atomWithStorage } from 'jotai/utils';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
import { Navigate, Outlet, useLocation, useParams } from 'react-router-dom';
import { views } from '../views.ts';
import { Banners } from './Banners.tsx';
import { CommandPalette } from './CommandPalette.tsx';
import { Footer } from './Footer.tsx';
import { Loading } from './Loading.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';
import './shell.css';

const menuMinimised = atomWithStorage('menu-minimizado', false, undefined, { getOnInit: true });

function Frame({ network }: { network: string }): ReactNode {
  const [, send] = useSession();
  const { data: menu, isLoadingError } = useApi(menuContract.read, {}, { pollMs: 60_000 });
  const [minimised, setMinimised] = useAtom(menuMinimised);
  const [menuOpen, setMenuOpen] = useState(false);
  // With no menu there is nothing to show. A later failure keeps the menu that there is, and the work in progress.
  useEffect(() => {
    if (isLoadingError) send({ type: 'SIGN_OUT' });
  }, [isLoadingError, send]);
  if (!menu) return <Loading />;

  return (
    <RightsContext value={menu}>
      <AppShell
        header={{ height: 52 }}
        navbar={{ width: minimised ? 56 : 228, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
        padding="md"
        transitionDuration={0}
      >
        <TopBar network={network} menuOpen={menuOpen} onToggleMenu={() => setMenuOpen(!menuOpen)}>
          <CommandPalette menu={menu.menu} />
        </TopBar>
        <Sidebar
          menu={menu.menu}
          userName={menu.usuario}
          minimised={minimised && !menuOpen}
          onMinimise={setMinimised}
          onNavigate={() => setMenuOpen(false)}
        />
        <AppShell.Main className="shell-main">
          <Banners />
          <Outlet />
          <Footer />
        </AppShell.Main>
      </AppShell>
      <Notifications />
    </RightsContext>
  );
}

/** Everything behind the sign-in. */
export function Shell(): ReactNode {
  const [session] = useSession();
  const { pathname, search } = useLocation();
  const { user } = session.context;
  if (!user) return <Navigate to="/auth/login" state={pathname + search} replace />;
  return (
    <>
      <div inert={session.matches('interrupted')}>
        <Frame network={user.rede} />
      </div>
      <ResumeDialog />
    </>
  );
}

/** The screen that the address names, if the user may open it. */
export function AllowedScreen(): ReactNode {
  const path = useParams().screen;
  const { can } = useRights();
  const view = views.find(({ screen }) => screen.path === path && can(screen.name));
  if (view)
    return (
      <Suspense key={path} fallback={<Loading />}>
        <view.View />
      </Suspense>
    );
  return <Navigate to={linkTo(can(dashboardScreen.name) ? dashboardScreen : welcomeScreen)} replace />;
}
