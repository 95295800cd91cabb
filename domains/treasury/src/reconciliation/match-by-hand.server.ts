import {
  field,
  notFound,
  permissionFor,
  pluck,
  pluralise,
  refusal,
  requireAccepted,
  type Warning,
} from '@webgestor/contract';
import { allocate, type Decimal, decimal, formatDate, formatMoney, ruleFor, sum } from '@webgestor/core';
import { among, excluded } from '@webgestor/database';
import { payees } from '@webgestor/payables/contract';
import { ensurePayees } from '@webgestor/payables/server';
import { audit, handle, requirePermission, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type Account, bankAccount, requireAccount } from '../accounts/find-accounts.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { handleCaughtUp } from '../takings/catch-up.server.ts';
import { applyShares, applyTreatments, type Share, type Treatment } from './apply-matches.server.ts';
import { amountOn, findItems, type Row } from './items.server.ts';
import { matchAutomatically } from './match-automatically.server.ts';
import { type Classification, reconciliationContract } from './reconciliation.contract.ts';
import { undoMatches } from './undo-matches.server.ts';

export async function findRow(work: Work, id: number): Promise<{ row: Row; account: Account }> {
  const row = await work.tx
    .selectFrom('linhas_extrato')
    .selectAll()
    .where('linha_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Lançamento não encontrado. O extrato pode ter sido excluído.'));
  return { row, account: await bankAccount(work, row.conta_financeira_id) };
}

/** Whoever else wants the row waits here, and then sees that it is taken. */
async function lockPendingRow(work: Work, id: number): ReturnType<typeof findRow> {
  await lockTreasury(work.tx);
  const { row, account } = await findRow(work, id);
  if (row.situacao !== 'pendente')
    throw refusal('already-matched', 'Este lançamento já foi conciliado.', { status: 409 });
  if (row.dia < account.data_abertura)
    throw refusal('before-opening', 'Este lançamento é anterior ao saldo inicial da conta, que já o inclui.', {
      status: 409,
    });
  return { row, account };
}

function auditRow(work: Work, action: string, row: Row, account: Account): Promise<void> {
  const description = `${account.conta_financeira}, ${formatDate(row.dia)}: ${formatMoney(row.valor)}`;
  const storeId = account.filial_id ?? undefined;
  return audit(work, { action, entity: 'linhas_extrato', record: row.linha_id, storeId, description });
}

/** Spreads what a row has beyond its items, or lacks, over those that are still open, and says what that means. */
function absorb(row: Row, shares: Share[], difference: Decimal): Warning {
  const isDebit = row.valor.startsWith('-');
  const open = shares.filter(
    ({ item, valor }) => item.estado === 'aberto' && item.origem !== 'fechamento' && valor.startsWith('-') === isDebit,
  );
  const sums = `O extrato tem ${formatMoney(row.valor)}, e os itens marcados somam ${formatMoney(sum(pluck(shares, 'valor')))}.`;
  const sizes = open.map(({ valor }) => decimal(valor).abs());
  for (const [index, part] of (open.length > 0 ? allocate(difference, sizes) : []).entries())
    open[index]!.valor = part.plus(open[index]!.valor).toFixed(2);
  if (open.length === 0 || open.some(({ valor }) => valor === '0.00' || valor.startsWith('-') !== isDebit))
    throw refusal('sums-differ', `${sums} O que já foi pago ou recebido não muda de valor: marque outros itens.`, {
      status: 409,
    });

  const isShort = difference.gt(0) === isDebit;
  const outcomes = {
    conta_pagar: isShort ? 'fica como desconto' : 'fica como juros',
    deposito: isShort ? 'continua a receber' : 'fica como recebida a mais',
    repasse: isShort ? 'fica como glosa' : 'fica como recebida a mais',
  };
  const outcome = outcomes[open[0]!.item.origem as keyof typeof outcomes];
  const isLarge = difference.abs().times(4).gt(sum(sizes));
  return {
    code: isLarge ? 'unlikely-difference' : 'difference',
    message: `${sums} A diferença, ${formatMoney(difference.abs())}, ${outcome}.`,
  };
}

const match = handleCaughtUp(reconciliationContract.match, async ({ linha_id, itens, avisos_aceitos }, work) => {
  const { row, account } = await lockPendingRow(work, linha_id);
  const names = new Set(itens.map(({ origem, origem_id }) => origem + origem_id));
  const found = await findItems(work, account, among('origem_id', pluck(itens, 'origem_id')));
  const items = found.filter(({ origem, origem_id }) => names.has(origem + origem_id));
  if (items.length < names.size)
    throw refusal('stale-item', 'Um dos itens marcados já foi conciliado ou alterado. Confira e marque de novo.', {
      status: 409,
    });
  const shares = items.map((item) => ({ row, item, valor: amountOn(item, row) }));
  const difference = decimal(row.valor).minus(sum(pluck(shares, 'valor')));
  if (!difference.isZero()) requireAccepted([absorb(row, shares, difference)], avisos_aceitos);
  await applyShares(work, account, shares, 'manual');
  await auditRow(work, 'conciliar', row, account);
  return { msg: 'Lançamento conciliado.' };
});

async function payeeNamed(work: Work, name: string): Promise<number> {
  const known = await work.tx
    .selectFrom('favorecidos')
    .select('favorecido_id')
    .where(sql<boolean>`busca(favorecido) = busca(${name})`)
    .executeTakeFirst();
  if (known) return known.favorecido_id;
  requirePermission(work.actor, permissionFor(payees.screen, 'gravar'));
  return (await ensurePayees(work, [{ favorecido: name, favorecido_documento: null }]))[0]!;
}

async function treatmentOf(
  work: Work,
  row: Row,
  destino: Treatment['destino'],
  input: Classification,
): Promise<Treatment> {
  function given<Name extends keyof Classification>(name: Name): NonNullable<Classification[Name]> {
    if (!input[name]) throw refusal('invalid-input', field.REQUIRED, { field: name });
    return input[name];
  }
  const refuse = (name: string, message: string): Error => refusal('invalid-classification', message, { field: name });
  const isDebit = row.valor.startsWith('-');
  const blank = {
    destino,
    filial_id: null,
    favorecido_id: null,
    plano_contas_id: null,
    despesa_operacional: false,
    outra_conta_id: null,
  };
  if (destino === 'avulso') return blank;
  if (destino === 'transferencia') {
    const { conta_financeira_id } = await requireAccount(work, given('outra_conta_id'));
    if (conta_financeira_id === row.conta_financeira_id) throw refuse('outra_conta_id', 'Escolha outra conta.');
    return { ...blank, outra_conta_id: conta_financeira_id };
  }
  if (isDebit !== (destino === 'despesa'))
    throw refuse('destino', isDebit ? 'Um reembolso é uma entrada.' : 'Uma despesa é uma saída.');
  if (destino === 'reembolso')
    return { ...blank, filial_id: given('filial_id'), fornecedor_id: given('fornecedor_id') };
  return {
    ...blank,
    filial_id: given('filial_id'),
    plano_contas_id: given('plano_contas_id'),
    favorecido_id: await payeeNamed(work, given('favorecido')),
    despesa_operacional: input.despesa_operacional ?? true,
  };
}

async function teachRule(work: Work, row: Row, account: Account, texto: string, treatment: Treatment): Promise<void> {
  const { destino } = treatment;
  if (destino === 'reembolso') throw refusal('invalid-rule', 'Um reembolso não vira regra.', { field: 'regra' });
  if (texto.length < 3 || !ruleFor(row.historico, [{ text: texto }]))
    throw refusal('invalid-rule', 'Use palavras inteiras do histórico deste lançamento, com ao menos 3 letras.', {
      field: 'regra',
    });
  const { conta_financeira_id, filial_id } = account;
  const after = await work.tx
    .insertInto('regras_extrato')
    .values({
      ...treatment,
      destino,
      conta_financeira_id,
      texto: texto.toUpperCase(),
      de_credito: !row.valor.startsWith('-'),
    })
    .onConflict((conflict) =>
      conflict
        .columns(['conta_financeira_id', 'texto', 'de_credito'])
        .doUpdateSet(
          excluded('destino', 'filial_id', 'favorecido_id', 'plano_contas_id', 'despesa_operacional', 'outra_conta_id'),
        ),
    )
    .returning('regra_id')
    .executeTakeFirstOrThrow();
  await audit(work, {
    action: 'criar',
    entity: 'regras_extrato',
    record: after.regra_id,
    storeId: filial_id ?? undefined,
    description: texto,
  });
}

const classify = handleCaughtUp(reconciliationContract.classify, async (input, work) => {
  const { linha_id, destino, regra } = input;
  const { row, account } = await lockPendingRow(work, linha_id);
  await auditRow(work, destino === 'ignorar' ? 'ignorar' : 'conciliar', row, account);
  if (destino === 'ignorar') {
    await work.tx
      .updateTable('linhas_extrato')
      .set({ situacao: 'ignorada' })
      .where('linha_id', '=', linha_id)
      .execute();
    return { msg: 'Lançamento ignorado.' };
  }
  const treatment = await treatmentOf(work, row, destino, input);
  await applyTreatments(work, [[row, treatment]], 'manual');
  if (!regra) return { msg: 'Lançamento conciliado.' };
  await teachRule(work, row, account, regra, treatment);
  const others = await matchAutomatically(work, account);
  return {
    msg: `Regra guardada.${others > 0 ? ` Mais ${pluralise(others, 'lançamento conciliado', 'lançamentos conciliados')}.` : ''}`,
  };
});

const undo = handle(reconciliationContract.undo, async ({ linha_id }, work) => {
  await lockTreasury(work.tx);
  const { row, account } = await findRow(work, linha_id);
  if (row.situacao === 'pendente') return { msg: 'Este lançamento já estava pendente.' };
  await undoMatches(work, [row], { byPerson: true });
  await auditRow(work, 'estornar', row, account);
  return { msg: 'Conciliação desfeita.' };
});

const retry = handleCaughtUp(reconciliationContract.retry, async ({ conta_financeira_id }, work) => {
  await lockTreasury(work.tx);
  const count = await matchAutomatically(work, await bankAccount(work, conta_financeira_id));
  const matched = pluralise(count, 'lançamento conciliado', 'lançamentos conciliados');
  return { msg: count > 0 ? `${matched}.` : 'Nenhum pendente tem um par certo.' };
});

export const matchingRoutes = [match, classify, undo, retry];
