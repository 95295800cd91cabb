import { Alert, Button, Menu, Skeleton } from '@mantine/core';
import { IconShieldLock } from '@tabler/icons-react';
import { fieldErrors, permissionFor } from '@webgestor/contract';
import { RecordModal, useCommand, useFile, useForm, useRights, useServices } from '@webgestor/ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { privacyContract } from '../privacy/privacy.contract.ts';
import { ADDRESS_FIELDS } from './client-data.contract.ts';
import { taxIdErrors } from './client-fields.contract.ts';
import { type Client, clientForm, clientsContract, clientsScreen } from './clients.contract.ts';
import { wholeMobile } from './phone.ts';
import { useSeesClientData } from './client-data.ts';
import { AddressTab, type ClientValues, CREDIT_FIELDS, CreditTab, PersonalTab, WITHHELD } from './ClientTabs.tsx';
import { allDependants, DependantsField } from './DependantsField.tsx';
import { PurchasesTab } from './PurchasesTab.tsx';

const RichTextField = lazy(async () => ({ default: (await import('./RichTextField.tsx')).RichTextField }));

const RECORD = { screen: clientsScreen, table: 'clientes', idField: 'cliente_id' } as const;
const BLANK: ClientValues = { cliente: '', pessoa: 'F', cli_limite: '0.00', cli_prazo: 30, permitir_crediario: true };

const valuesOf = (client?: Client): ClientValues => (client ? { ...client, cli_celular: wholeMobile(client) } : BLANK);

function PrivacyMenu({
  cliente_id,
  cliente,
  onErased,
}: {
  cliente_id: number;
  cliente: string;
  onErased: () => void;
}): ReactNode {
  const file = useFile(privacyContract.export, { failure: 'Erro na exportação!' });
  const { run, busy } = useCommand(privacyContract.anonymise, { onDone: onErased });
  const question = {
    title: `Anonimizar ${cliente}?`,
    message:
      'Nome, documentos, contatos, foto e dependentes serão apagados para sempre. Os valores das vendas continuam nos relatórios.',
    yes: 'Anonimizar',
    dangerous: true,
  };
  return (
    <Menu position="top-start" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="subtle" color="gray" loading={file.busy || busy} leftSection={<IconShieldLock size={16} />}>
          LGPD
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => file.make({ cliente_id })}>Exportar todos os dados</Menu.Item>
        <Menu.Item onClick={() => run({ cliente_id }, question)}>Anonimizar</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

export function ClientForm({ client, onClosed }: { client: Client | undefined; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const { can } = useRights();
  const seesData = useSeesClientData();
  const form = useForm<ClientValues>(valuesOf(client), {
    validate: (values) => ({ ...fieldErrors(clientForm, values), ...taxIdErrors(values) }),
    warning: ({ cli_cpf }) => cli_cpf,
    async save({ cliente_id: id, ...typed }) {
      const values = { ...typed, dependentes: allDependants(typed) };
      const { msg, cliente_id } = await (id
        ? api(clientsContract.update, { ...values, cliente_id: id })
        : api(clientsContract.create, values));
      return { msg, values: valuesOf((await api(clientsContract.read, { id: cliente_id })).lista[0]) };
    },
    removal: {
      question: 'Deseja excluir o cliente ?',
      remove: ({ cliente_id }) => (cliente_id ? api(clientsContract.remove, { cliente_id }) : undefined),
    },
    onClosed,
  });
  const { cliente_id, cliente, versao } = form.values;
  const isErased = client?.anonimizado ?? false;
  const readOnly = isErased || !can(permissionFor(clientsScreen, 'gravar'));

  return (
    <RecordModal
      of={RECORD}
      title={cliente_id ? `Cliente ${cliente_id}` : 'Novo cliente'}
      size={940}
      tabHeight={396}
      form={form}
      readOnly={readOnly}
      aside={
        cliente_id &&
        !isErased &&
        can(permissionFor(clientsScreen, 'privacidade')) && (
          <PrivacyMenu cliente_id={cliente_id} cliente={cliente} onErased={onClosed} />
        )
      }
      tabs={[
        { label: 'Dados Pessoais', content: <PersonalTab form={form} /> },
        {
          label: 'Endereço',
          fields: ADDRESS_FIELDS,
          blocked: !seesData && WITHHELD,
          content: <AddressTab form={form} />,
        },
        { label: 'Outros Dados', fields: CREDIT_FIELDS, content: <CreditTab form={form} /> },
        { label: 'Dependentes', fields: ['dependentes'], content: <DependantsField form={form} /> },
        {
          label: 'Observações',
          fields: ['cli_observacao'],
          content: (
            <Suspense fallback={<Skeleton h={340} />}>
              <RichTextField key={versao} label="Observações" readOnly={readOnly} {...form.field('cli_observacao')} />
            </Suspense>
          ),
        },
        ...(cliente_id && can(permissionFor(clientsScreen, 'compras'))
          ? [{ label: 'Compras', independent: true, content: <PurchasesTab cliente_id={cliente_id} /> }]
          : []),
      ]}
    >
      {isErased && <Alert color="gray">Este cliente foi anonimizado e não pode mais ser alterado.</Alert>}
    </RecordModal>
  );
}
