import { Button, Loader, Paper } from '@mantine/core';
import { IconDownload, IconFileOff, IconLock, IconSend } from '@tabler/icons-react';
import type { OutputOf } from '@webgestor/contract';
import { formatMonth } from '@webgestor/core';
import { importScreen } from '@webgestor/integration/contract';
import { MonthField, urlMonth } from '@webgestor/stores/web';
import {
  DocumentButton,
  Loaded,
  Notice,
  Page,
  SelectField,
  useApi,
  useCommand,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { emptyMonthMessage, isEmptyMonth, LINK_DAYS, MAY_SEND, monthContract, monthScreen } from './month.contract.ts';
import { MonthContents } from './MonthContents.tsx';

const SUBTITLE = 'Os XML e as planilhas de uma empresa em um mês, em um só ZIP';

function CompanyMonth({ lista, mes: usual }: OutputOf<typeof monthContract.companies>): ReactNode {
  const [url, setUrl] = useUrlState({ empresa: '', mes: '' });
  const { raiz } = lista.find((company) => company.raiz === url.empresa) ?? lista[0]!;
  const mes = urlMonth(url.mes) ?? usual;
  const query = useApi(monthContract.overview, { raiz, mes });
  const month = query.isPlaceholderData ? undefined : query.data;
  const isReady = month !== undefined && !isEmptyMonth(month.lojas);
  const send = useCommand(monthContract.send, { failure: 'O envio falhou' });
  const { can } = useRights();
  const question = {
    title: `Enviar ${formatMonth(mes)} ao contador?`,
    message: `${month?.contadores.join(' e ')} poderá baixar os documentos de todas as lojas da empresa, por ${LINK_DAYS} dias.`,
    yes: 'Enviar',
  };

  return (
    <Page
      title={monthScreen.title}
      subtitle={SUBTITLE}
      actions={
        <>
          {can(MAY_SEND) && (
            <Button
              variant="default"
              leftSection={<IconSend size={16} />}
              disabled={!isReady || month.impedimento !== null}
              loading={send.busy}
              onClick={() => send.run({ raiz, mes }, question)}
            >
              Enviar ao contador
            </Button>
          )}
          <DocumentButton
            variant="filled"
            Icon={IconDownload}
            disabled={!isReady}
            failure="Erro na geração do pacote!"
            endpoint={monthContract.link}
            input={{ raiz, mes }}
          >
            Baixar pacote
          </DocumentButton>
        </>
      }
      filters={
        <>
          <SelectField
            aria-label="Empresa"
            w={{ base: 200, sm: 300 }}
            options={lista.map((company) => ({
              value: company.raiz,
              label: `${company.razao_social} (${company.raiz})`,
            }))}
            value={raiz}
            onChange={(empresa) => setUrl({ empresa })}
          />
          <MonthField aria-label="Mês" value={mes} onChange={(picked: string) => setUrl({ mes: picked })} />
        </>
      }
    >
      <Loaded query={query}>
        {(loaded) =>
          !month ? (
            <Loader display="block" mx="auto" my={56} size="sm" role="status" aria-label="Carregando" />
          ) : isReady ? (
            <MonthContents raiz={raiz} mes={mes} {...loaded} />
          ) : (
            <Paper withBorder>
              <Notice
                Icon={IconFileOff}
                title={emptyMonthMessage(formatMonth(mes))}
                hint="Importe os XML do mês, ou escolha outro."
              >
                {can(importScreen.name) && (
                  <Button component={Link} to={`/admin/${importScreen.path}`} variant="default" mt="xs">
                    Importar arquivos
                  </Button>
                )}
              </Notice>
            </Paper>
          )
        }
      </Loaded>
    </Page>
  );
}

export function MonthScreen(): ReactNode {
  const query = useApi(monthContract.companies, {});
  if (query.data?.lista.length) return <CompanyMonth {...query.data} />;
  return (
    <Page title={monthScreen.title} subtitle={SUBTITLE}>
      <Loaded query={query}>
        {() => (
          <Notice
            Icon={IconLock}
            title="O pacote é de uma empresa inteira"
            hint="Só quem tem acesso a todas as lojas de uma empresa pode gerá-lo."
          />
        )}
      </Loaded>
    </Page>
  );
}
