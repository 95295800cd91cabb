import { Anchor, Box, Flex, Switch } from '@mantine/core';
import { messageOf, permissionFor, pluralise, refusal } from '@webgestor/contract';
import { formatDate } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import { download, Page, PdfPreview, SearchField, useRights, useServices, useUrlState } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { BEST_SELLERS_VIEW } from '../best-sellers/best-sellers.contract.ts';
import { ComparisonDialog } from '../quotations/ComparisonDialog.tsx';
import { SpareBanner } from '../spare/SpareBanner.tsx';
import { useSpare } from '../spare/use-spare.ts';
import { choiceOf, type Scope, withEdits } from './assistant-steps.ts';
import { type AnalysisTerms, assistantScreen } from './assistant.contract.ts';
import { assistantMachine } from './assistant.machine.ts';
import { AssistantMenus } from './AssistantMenus.tsx';
import { findRow } from './draft-rows.ts';
import { DraftFilters } from './DraftFilters.tsx';
import { DraftGrid } from './DraftGrid.tsx';
import { MovementPanel } from './MovementPanel.tsx';
import { OpenTool } from './OpenTool.tsx';
import { SessionPicker } from './SessionPicker.tsx';
import { useScope } from './use-scope.ts';
import './assistant.css';

interface AssistantProps {
  scope: Scope;
  onScope: (change: Partial<Scope>) => void;
}

function summaryOf(sessionId: number | null, analysis: AnalysisTerms | null): string {
  if (!sessionId) return 'Selecionar sessão';
  const terms =
    analysis &&
    ` · vendas de ${formatDate(analysis.dataI)} a ${formatDate(analysis.dataF)}, para ${pluralise(analysis.dias, 'dia')}`;
  return `Sessão ${sessionId}${terms ?? ''}`;
}

function emptyHintOf({ busca }: Scope, analysis: AnalysisTerms | null): string {
  if (!analysis) return 'Use Ações, Analisar para sugerir o pedido a partir das vendas.';
  return busca
    ? 'Nenhum produto tem esse nome ou código, com estes filtros.'
    : 'Não há o que pedir com estes filtros. Marque Todos os Produtos para ver os demais.';
}

function Assistant({ scope, onScope }: AssistantProps): ReactNode {
  const [{ ver }, setUrl] = useUrlState({ ver: '' });
  const firstTool = ver === BEST_SELLERS_VIEW ? 'bestSellers' : undefined;
  const [snapshot, send] = useMachine(assistantMachine, { input: { ...useServices(), download, scope, firstTool } });
  const { stored, edits, analysis, error, tool, quotationId, pdf } = snapshot.context;
  const isCurrent = JSON.stringify(scope) === JSON.stringify(snapshot.context.scope);
  useEffect(() => void (isCurrent || send({ type: 'SCOPE', scope })));

  const { can } = useRights();
  const [showsMovement, setShowsMovement] = useState(false);
  const [focusedId, setFocusedId] = useState<string | null>(null);
  const rows = useMemo(() => withEdits(stored, edits), [stored, edits]);
  const ordered = useMemo(() => rows?.filter(({ pedido_qtpedido }) => pedido_qtpedido > 0) ?? [], [rows]);
  const focused = rows && findRow(rows, focusedId);
  const spare = useSpare(snapshot.context.scope, snapshot.hasTag('loading'), ordered);
  function close(): void {
    if (ver) setUrl({ ver: null }, { replace: true });
    send({ type: 'CLOSE' });
  }
  const reload = (): void => send({ type: 'RELOAD' });
  const toolProps = {
    choice: choiceOf(scope),
    ordered,
    onClosed: close,
    onCompare: (id: number) => send({ type: 'COMPARE', quotationId: id }),
  };

  // Going down the quantities must not draw these again.
  const busy = snapshot.hasTag('busy');
  const menus = useMemo(() => <AssistantMenus busy={busy} send={send} />, [busy, send]);
  const filters = useMemo(
    () => (
      <>
        <StoreField
          aria-label="Loja do pedido"
          all="TODAS"
          w={210}
          value={scope.filial_id}
          onChange={(filial_id: number) => onScope({ filial_id })}
        />
        <SearchField
          placeholder="Nome ou código de barras..."
          value={scope.busca ?? ''}
          onChange={(busca) => onScope({ busca })}
        />
        <DraftFilters filter={scope} onChange={onScope} />
        <Switch
          ml="auto"
          label="Movimentação"
          checked={showsMovement}
          onChange={(event) => setShowsMovement(event.currentTarget.checked)}
        />
      </>
    ),
    [scope, onScope, showsMovement],
  );

  return (
    <Page
      title="Assistente de Pedidos"
      subtitle={
        <Anchor component="button" size="sm" onClick={() => send({ type: 'OPEN', tool: 'sessions' })}>
          {summaryOf(scope.sessao_id, analysis)}
        </Anchor>
      }
      actions={menus}
      filters={filters}
    >
      {spare.length > 0 && <SpareBanner offers={spare} onOpen={() => send({ type: 'OPEN', tool: 'spare' })} />}
      <Flex gap="sm" align={{ sm: 'flex-start' }} direction={{ base: 'column', sm: 'row' }}>
        <Box flex={1} miw={0}>
          <DraftGrid
            spare={spare}
            rows={rows}
            ordered={ordered}
            source={{
              error: error && refusal('not-listed', `Erro ao listar os produtos! ${messageOf(error)}`),
              isFetching: snapshot.hasTag('loading'),
              refetch: reload,
            }}
            emptyHint={emptyHintOf(scope, analysis)}
            focused={focused}
            onFocus={setFocusedId}
            onEdit={
              scope.filial_id > 0 && can(permissionFor(assistantScreen, 'montar'))
                ? (edit) => send({ type: 'EDIT', edit })
                : undefined
            }
          />
        </Box>
        {showsMovement && scope.sessao_id && (
          <MovementPanel row={focused} sessionId={scope.sessao_id} onPackSaved={reload} />
        )}
      </Flex>
      {snapshot.matches({ menu: 'usingTool' }) &&
        (tool === 'sessions' ? (
          <SessionPicker current={scope.sessao_id} onPick={(sessao_id) => onScope({ sessao_id })} onClose={close} />
        ) : (
          <OpenTool tool={tool} analysis={analysis} onScope={onScope} {...toolProps} />
        ))}
      {snapshot.matches({ menu: 'comparing' }) && quotationId && (
        <ComparisonDialog quotationId={quotationId} onClose={close} />
      )}
      {pdf && <PdfPreview title="Pedido" path={pdf} onClose={close} />}
    </Page>
  );
}

export function AssistantScreen(): ReactNode {
  const [scope, onScope] = useScope();
  return scope && <Assistant scope={scope} onScope={onScope} />;
}
