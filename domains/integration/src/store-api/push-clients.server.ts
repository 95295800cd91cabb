import { Refusal, refusal } from '@webgestor/contract';
import { type StoreClient, storeClient } from '@webgestor/customers/contract';
import { registerStoreClients } from '@webgestor/customers/server';
import { type ClientPayment, receivePayments } from '@webgestor/receivables/server';
import { asOutcome, instantOf, push, referenceChecker } from './batch.server.ts';
import { pushedPayment } from './pushed.contract.ts';

export const pushClients = push(storeClient, {
  reader: () => Promise.resolve((client: StoreClient) => client),
  async save(clients, { work, store }) {
    const outcomes = await registerStoreClients(work, store, clients);
    return outcomes.map((outcome) =>
      'refused' in outcome
        ? refusal('invalid-client', outcome.refused)
        : { loaded: outcome.created, cliente_id: outcome.cliente_id },
    );
  },
});

export const pushPayments = push(pushedPayment, {
  async reader(payments, pushing) {
    const checkReferences = await referenceChecker(pushing.work.tx, payments);
    return ({ numero, data_hora, ...payment }): ClientPayment => {
      checkReferences(payment);
      return { ...payment, documento: String(numero), at: instantOf(pushing, data_hora, 'data_hora') };
    };
  },
  async save(payments, { work, store }) {
    const outcomes = await receivePayments(work, store, payments);
    return outcomes.map((outcome) => (outcome instanceof Refusal ? outcome : asOutcome(!outcome.repeated)));
  },
});
