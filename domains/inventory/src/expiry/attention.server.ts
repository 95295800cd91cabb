import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type AttentionSource, can } from '@webgestor/server';
import { expiringBatches, isAtRisk, moneyAtRisk } from './expiring-batches.server.ts';
import { expiryScreen } from './expiry.contract.ts';

const DAYS_TO_EXPIRY = 90;

export const expiringUnsold: AttentionSource = {
  assunto: 'validade',
  screen: expiryScreen,
  position: 20,
  counts: ['lote vence sem vender', 'lotes vencem sem vender'],
  detalhe: `em risco, em ${DAYS_TO_EXPIRY} dias`,
  icone: 'expiry',
  cor: 'orange',
  async find(work) {
    // Its money is the goods' cost.
    if (!can(work.actor, COSTS_RIGHT.name)) return undefined;
    const batches = await expiringBatches(work, work.actor.storeIds, DAYS_TO_EXPIRY);
    const atRisk = batches.filter(isAtRisk);
    return { quantidade: atRisk.length, valor: moneyAtRisk(atRisk), query: 'sobra=S' };
  },
};
