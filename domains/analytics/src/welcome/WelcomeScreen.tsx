import { Button, Group, Paper, Progress, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { Failure, Page, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { firstSteps } from './welcome.contract.ts';

const STEPS = [
  {
    name: 'lojas',
    title: 'Cadastre as lojas',
    text: 'A matriz já está aqui. Cada nota e cada cupom encontra a sua loja pelo CNPJ.',
    action: 'Cadastrar loja',
    to: 'lojas?registro=novo',
    needs: 'Lojas.gravar',
  },
  {
    name: 'produtos',
    title: 'Traga os produtos',
    text: 'Envie as planilhas do sistema antigo, ou as notas dos últimos meses como histórico.',
    action: 'Importar planilha',
    to: 'planilhas',
    needs: 'Planilhas',
  },
  {
    name: 'notas',
    title: 'Lance uma nota de fornecedor',
    text: 'Do XML saem o estoque, os lotes, os preços e as contas a pagar.',
    action: 'Lançar nota',
    to: 'entrada-nfe',
    needs: 'EntradaNFe',
  },
  {
    name: 'vendas',
    title: 'Importe as vendas',
    text: 'Envie a pasta ou o ZIP com os XML dos cupons, e a tela Principal ganha vida.',
    action: 'Importar cupons',
    to: 'importar',
    needs: 'Importacao',
  },
] as const;

export function WelcomeScreen(): ReactNode {
  const { data: done, error, refetch } = useApi(firstSteps, {});
  const { can } = useRights();
  const steps = STEPS.filter(({ needs }) => can(needs));
  const next = steps.find(({ name }) => !done?.[name]);
  const count = steps.filter(({ name }) => done?.[name]).length;

  return (
    <Page title="Bem-vindo ao WebGestor!" subtitle="Escolha uma tela no menu, ou procure qualquer coisa com Ctrl+K.">
      {error && <Failure error={error} retry={refetch} />}
      {done && steps.length > 0 && (
        <Paper withBorder p="lg" maw={820}>
          <Group justify="space-between" mb={6}>
            <Text fw={600}>{next ? 'Da rede vazia aos números certos' : 'A sua rede está pronta'}</Text>
            <Text size="sm" c="dimmed">
              {count} de {steps.length}
            </Text>
          </Group>
          <Progress aria-label="Passos concluídos" value={(100 * count) / steps.length} mb="lg" />
          <Stack>
            {steps.map((step, index) => (
              <Group key={step.name} role="group" aria-label={step.title} wrap="nowrap">
                <ThemeIcon radius="xl" size={32} fz="sm" fw={600} variant={done[step.name] ? 'filled' : 'default'}>
                  {done[step.name] ? <IconCheck size={18} role="img" aria-label="Feito" /> : index + 1}
                </ThemeIcon>
                <div style={{ flex: 1 }}>
                  <Text size="sm" fw={560}>
                    {step.title}
                  </Text>
                  <Text size="sm" c="dimmed">
                    {step.text}
                  </Text>
                </div>
                <Button
                  component={Link}
                  to={`/admin/${step.to}`}
                  w={150}
                  flex="none"
                  variant={step === next ? 'filled' : 'default'}
                >
                  {step.action}
                </Button>
              </Group>
            ))}
          </Stack>
        </Paper>
      )}
    </Page>
  );
}
