import { Box, Button, Group, Paper, Progress, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { someOf } from '@webgestor/catalog/contract';
import { pluralise } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { linkTo, Loaded, Page, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { firstSteps, type Step } from './welcome.contract.ts';

function StepRow({ step, number, isNext }: { step: Step; number: number; isNext: boolean }): ReactNode {
  const { titulo, como, sem_isso, acao, path, feito, faltam } = step;
  const { stores } = useCurrentStore();
  return (
    <Group role="group" aria-label={titulo} wrap="nowrap" align="flex-start" gap="sm">
      <ThemeIcon radius="xl" size={30} fz="sm" fw={600} variant={feito ? 'filled' : 'default'}>
        {feito ? <IconCheck size={18} role="img" aria-label="Feito" /> : number}
      </ThemeIcon>
      <Group flex={1} gap="xs" align="flex-start">
        <Box flex="1 1 260px">
          <Text size="sm" fw={560} mt={5}>
            {titulo}
          </Text>
          {!feito && (
            <>
              <Text size="sm" c="dimmed">
                {como}
                {faltam.length > 0 && stores.length > 1 && ` Falta em ${someOf(faltam)}.`}
              </Text>
              <Text size="sm" className="caution">
                Sem isso, {sem_isso}
              </Text>
            </>
          )}
        </Box>
        {path && (
          <Button
            component={Link}
            to={linkTo({ path })}
            w={160}
            h={30}
            visibleFrom={feito ? 'xs' : undefined}
            variant={isNext ? 'filled' : feito ? 'subtle' : 'default'}
          >
            {acao}
          </Button>
        )}
      </Group>
    </Group>
  );
}

function Steps({ lista, de_outros }: { lista: Step[]; de_outros: number }): ReactNode {
  const next = lista.find(({ feito }) => !feito);
  const count = lista.filter(({ feito }) => feito).length;
  const done = de_outros > 0 ? 'A sua parte está feita' : 'A sua rede está pronta';
  return (
    <Paper withBorder p={{ base: 'sm', sm: 'lg' }} maw={880}>
      <Group justify="space-between" mb={6}>
        <Text fw={600}>{next ? 'Da rede vazia aos números certos' : done}</Text>
        <Text size="sm" c="dimmed">
          {count} de {lista.length}
        </Text>
      </Group>
      <Progress aria-label="Passos concluídos" value={(100 * count) / lista.length} mb="lg" />
      <Stack gap="sm">
        {lista.map((step, index) => (
          <StepRow key={step.titulo} step={step} number={index + 1} isNext={step === next} />
        ))}
      </Stack>
      {de_outros > 0 && (
        <Text size="sm" c="dimmed" mt="md">
          Há mais {pluralise(de_outros, 'passo')}, em telas que o seu perfil não abre.
        </Text>
      )}
    </Paper>
  );
}

export function WelcomeScreen(): ReactNode {
  return (
    <Page title="Bem-vindo ao WebGestor!" subtitle="Escolha uma tela no menu, ou procure qualquer coisa com Ctrl+K.">
      <Loaded query={useApi(firstSteps, {})}>{(steps) => steps.lista.length > 0 && <Steps {...steps} />}</Loaded>
    </Page>
  );
}
