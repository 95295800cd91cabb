import { Button, Paper, Skeleton } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import { Failure, FormTabs, linkTo, Page, readOnlyForm, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCurrentStore } from './current-store.ts';
import { storeTabs } from './store-tabs.tsx';
import { type StoreForm, storesContract, storeSettingsScreen, storesScreen } from './stores.contract.ts';
import { StoreSelector } from './StoreSelector.tsx';

export function StoreSettingsScreen(): ReactNode {
  const { store } = useCurrentStore();
  const { can } = useRights();
  const { data, error, refetch } = useApi(storesContract.read, store ? { filial_id: store.filial_id } : null);
  const form = data?.lista[0] && readOnlyForm<StoreForm>(data.lista[0]);
  return (
    <Page
      title={storeSettingsScreen.title}
      filters={<StoreSelector label="Loja" w={280} />}
      actions={
        can(permissionFor(storesScreen, 'gravar')) && (
          <Button
            component={Link}
            to={`${linkTo(storesScreen)}?registro=${store?.filial_id}`}
            variant="default"
            leftSection={<IconPencil size={16} />}
          >
            Alterar
          </Button>
        )
      }
    >
      <Paper withBorder p="md" maw={860}>
        {error ? (
          <Failure error={error} retry={refetch} />
        ) : form ? (
          <FormTabs tabs={storeTabs(form)} form={form} readOnly />
        ) : (
          <Skeleton h={320} />
        )}
      </Paper>
    </Page>
  );
}
