import type { RowIn } from '@webgestor/contract';
import { type Column, column, FlagField, LongTextField, RegisterScreen, WholeField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { MAX_INTERVAL, notices } from './notifications.contract.ts';

const COLUMNS: Column<RowIn<typeof notices>>[] = [
  column.text('mensagem', 'Mensagem', { flex: 2 }),
  column.yesOrNo('ativa', 'Publicada'),
];

export function NoticesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={notices}
      title="Notificações"
      label="Notificação"
      nameLabel="Título"
      columns={COLUMNS}
      blank={{ mensagem: '', intervalo_notificacao: 3600, ativa: true }}
      fields={({ field }) => (
        <>
          <LongTextField label="Mensagem" required maxLength={1000} {...field('mensagem')} />
          <WholeField
            label="Repetir a cada (segundos)"
            description="3.600 é uma hora; 0 é um minuto."
            w={220}
            max={MAX_INTERVAL}
            {...field('intervalo_notificacao')}
          />
          <FlagField
            label="Publicada"
            description="Todos os usuários veem a publicada mais recente."
            {...field('ativa')}
          />
        </>
      )}
    />
  );
}
