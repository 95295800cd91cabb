import { IconReceipt } from '@tabler/icons-react';
import { salesScreen } from '@webgestor/sales/contract';
import { type Column, linkTo, useRights, useRowAction } from '@webgestor/ui';
import { useNavigate } from 'react-router-dom';

/** A column whose button opens a payment's sale, for those who may see sales. */
export function useSaleLink<Row extends { venda_id: number | null }>(): Column<Row> {
  const navigate = useNavigate();
  const maySee = useRights().can(salesScreen.name);
  return useRowAction<Row>({
    label: 'Ver a venda',
    Icon: IconReceipt,
    offered: ({ venda_id }) => maySee && venda_id !== null,
    run: ({ venda_id }) => void navigate(`${linkTo(salesScreen)}?registro=${venda_id}`),
  });
}
