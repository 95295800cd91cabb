import { SessionContext, startSession } from '@webgestor/access/web';
import { dialogs, queryClient, UiProvider } from '@webgestor/ui';
import { createRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router-dom';
import { router } from './router.tsx';

const { session, api } = startSession({
  origin: location.origin,
  storage: sessionStorage,
  dialogs,
  // Any command may change any list. Only those on the screen are fetched again.
  onChanged: () => void queryClient.invalidateQueries(),
});

// Nothing that one user fetched may be shown to the next.
let userId = session.getSnapshot().context.user?.usuario_id;
session.subscribe(({ context }) => {
  if (context.user?.usuario_id !== userId) queryClient.clear();
  userId = context.user?.usuario_id;
});

createRoot(document.getElementById('root')!).render(
  <SessionContext value={session}>
    <UiProvider services={{ api, dialogs }}>
      {/* Filters and open records live in the address, so a transition would leave them a step behind the keyboard. */}
      <RouterProvider router={router} useTransitions={false} />
    </UiProvider>
  </SessionContext>,
);
