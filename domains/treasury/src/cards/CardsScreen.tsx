import { Alert, Anchor } from '@mantine/core';
import { decimal, endOfMonth, formatDate, formatMoney, parseDate, startOfMonth } from '@webgestor/core';
import { UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import { ChoiceCards, linkTo, Page, urlNumber, useApi, useRights, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AcquirerSheets } from '../acquirers/AcquirerSheets.tsx';
import { cardFees } from '../fees/fees.contract.ts';
import { reconciliationScreen } from '../reconciliation/reconciliation.contract.ts';
import { CARD_FAULTS, cardsContract, cardsScreen } from './cards.contract.ts';
import { DepositCalendar } from './DepositCalendar.tsx';
import { DepositList } from './DepositList.tsx';
import { FaultList } from './FaultList.tsx';

const VIEWS = { previsto: 'A receber', atrasado: 'Atrasado', ...CARD_FAULTS };
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

/** A screen's name, as a link for those who may open it. */
function ScreenLink({ screen }: { screen: typeof reconciliationScreen | typeof cardFees.screen }): ReactNode {
  if (!useRights().can(screen.name)) return screen.title;
  return (
    <Anchor component={Link} to={linkTo(screen)} inherit underline="always">
      {screen.title}
    </Anchor>
  );
}

function Agenda({ filial_id }: { filial_id: number | null }): ReactNode {
  const { today } = useCurrentStore();
  const [url, setUrl] = useUrlState({ mes: '', dia: '', pagina: '1' });
  const chosen = parseDate(url.dia);
  const month = startOfMonth(chosen ?? parseDate(url.mes) ?? today);
  const query = useApi(cardsContract.calendar, { filial_id, mes: month });
  const [dataI, dataF] = chosen ? [chosen, chosen] : [month === startOfMonth(today) ? today : month, endOfMonth(month)];
  return (
    <>
      <DepositCalendar
        {...{ month, today, chosen }}
        days={query.isPlaceholderData ? [] : (query.data?.lista ?? [])}
        onChoose={(dia) => setUrl({ dia, mes: month, pagina: null })}
        onMonth={(mes) => setUrl({ mes, dia: null, pagina: null })}
      />
      <DepositList
        title={<b>{dataI === dataF ? `Em ${formatDate(dataI)}` : `De ${formatDate(dataI)} a ${formatDate(dataF)}`}</b>}
        filter={{ filial_id, dataI, dataF }}
        emptyHint="Cada venda em cartão ou Pix aparece aqui, no dia em que deve chegar ao banco."
      />
    </>
  );
}

export function CardsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', ver: 'previsto', pagina: '1', resolvidas: '' });
  const { store } = useCurrentStore();
  const filial_id = urlNumber(url.loja);
  const view = VIEW_NAMES.find((name) => name === url.ver) ?? 'previsto';
  const summary = useApi(cardsContract.summary, { filial_id }).data;
  const cards = VIEW_NAMES.map((value) => {
    const count = value !== 'previsto' && summary?.[value].quantidade;
    return {
      value,
      title: count ? `${VIEWS[value]} · ${count}` : VIEWS[value],
      figure: summary && formatMoney(summary[value].valor),
    };
  });

  return (
    <Page
      title={cardsScreen.title}
      subtitle="Da venda ao banco, já sem as taxas"
      actions={
        <>
          <UrlStoreFilter w={200} />
          {store && <AcquirerSheets storeId={filial_id ?? store.filial_id} />}
        </>
      }
    >
      {summary && decimal(summary.sem_taxa).gt(0) && (
        <Alert color="yellow" py={8}>
          {formatMoney(summary.sem_taxa)} vendidos em cartão nos últimos 30 dias estão sem taxa, e aparecem pelo valor
          bruto. Informe a taxa em <ScreenLink screen={cardFees.screen} />.
        </Alert>
      )}
      <ChoiceCards
        label="Lista"
        cards={cards}
        value={view}
        onChange={(ver) => setUrl({ ver, pagina: null, resolvidas: null })}
      />
      {view === 'previsto' && <Agenda filial_id={filial_id} />}
      {view === 'atrasado' && (
        <DepositList
          title={
            <>
              Venceram em dias que o extrato cobre, e não estão nele. Veja os pendentes de{' '}
              <ScreenLink screen={reconciliationScreen} />; se não chegaram mesmo, cobre a adquirente.
            </>
          }
          filter={{ filial_id, situacao: 'atrasado' }}
          emptyHint="Um depósito só fica atrasado quando o extrato do banco, já importado, não o traz."
        />
      )}
      {view !== 'previsto' && view !== 'atrasado' && <FaultList kind={view} storeId={filial_id} />}
    </Page>
  );
}
