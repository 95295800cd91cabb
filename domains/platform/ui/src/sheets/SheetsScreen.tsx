import { Button, SimpleGrid, Text } from '@mantine/core';
import { IconTableImport } from '@tabler/icons-react';
import { listSheetKinds } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Failure, Notice } from '../kit/Notice.tsx';
import { Page } from '../kit/Page.tsx';
import { Panel } from '../kit/Panel.tsx';
import { linkTo } from '../kit/screen-view.ts';
import { useApi } from '../kit/use-query.ts';

export function SheetsScreen(): ReactNode {
  const { data, error, refetch } = useApi(listSheetKinds, {});
  return (
    <Page
      title="Importar Planilhas"
      subtitle="Traga os dados do seu sistema antigo. Você vê o que vai mudar antes de qualquer gravação."
    >
      {error && <Failure error={error} retry={refetch} />}
      {data?.lista.length === 0 && (
        <Notice
          Icon={IconTableImport}
          title="Seu perfil não importa planilhas"
          hint="Peça a permissão a um administrador."
        />
      )}
      <SimpleGrid cols={{ base: 1, md: 2, xl: 3 }} spacing="sm">
        {data?.lista.map(({ titulo, descricao, path }) => (
          <Panel
            key={path}
            title={titulo}
            aside={
              <Button
                component={Link}
                to={linkTo({ path })}
                variant="default"
                size="compact-sm"
                aria-label={`Importar ${titulo}`}
              >
                Importar
              </Button>
            }
          >
            <Text size="sm" c="dimmed">
              {descricao}
            </Text>
          </Panel>
        ))}
      </SimpleGrid>
    </Page>
  );
}
