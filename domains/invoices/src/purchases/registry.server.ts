import { lookUpRegistry, splitDescription } from '@webgestor/catalog/contract';
import { asRefusal, type OutputOf, refusal } from '@webgestor/contract';
import { cleanMsRegistration, type FiscalItem, type Party, toGtin14 } from '@webgestor/core';
import { listedMedicine } from '@webgestor/pricing/server';
import { handleInSteps, type Runtime } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

type Found = OutputOf<typeof lookUpRegistry>['lista'];

/** Launched invoices have taught the catalogue their barcodes, so only the latest ones are worth reading through. */
const RECENT_INVOICES = 500;

async function latestInvoice(
  { database: tx, surroundings }: Runtime,
  test: RawBuilder<boolean>,
): Promise<{ issuer: Party; items: FiscalItem[] } | null> {
  const recent = tx.selectFrom('notas_recebidas').selectAll().orderBy('recebida_em', 'desc').limit(RECENT_INVOICES);
  const found = await tx.selectFrom(recent.as('n')).select('xml').where(test).limit(1).executeTakeFirst();
  const [reading] = found ? await surroundings.workers('readXml', { files: [found.xml], checkSignatures: false }) : [];
  return reading?.ok && 'items' in reading.document ? reading.document : null;
}

async function invoicedProduct(runtime: Runtime, ean: string): Promise<Found> {
  const gtin = toGtin14(ean);
  const invoice =
    gtin &&
    (await latestInvoice(runtime, sql`position(${Buffer.from(`${gtin.replace(/^0+/, '')}<`)}::bytea in xml) > 0`));
  const item = invoice ? invoice.items.find(({ barcode }) => toGtin14(barcode ?? '') === gtin) : undefined;
  if (!item) return [];
  const { description, ncm, cest, registration, pmc } = item;
  return [
    { ean, ...splitDescription(description), ncm, cest, pmc, registroms: cleanMsRegistration(registration ?? '') },
  ];
}

/** The outside service has no state registration, so that comes from an invoice. So does the rest, when it is down. */
async function company(runtime: Runtime, cnpj: string): Promise<Found> {
  const issuer = (await latestInvoice(runtime, sql`emitente_cnpj = ${cnpj}`))?.issuer;
  try {
    const { razao_social, municipio, cep, ...address } = await runtime.surroundings.lookUps.company(cnpj);
    return [
      {
        ...address,
        fornecedor: razao_social,
        cidade: municipio,
        cep: cep && cep.replace(/\D/g, '').padStart(8, '0'),
        ie: issuer?.stateRegistration,
      },
    ];
  } catch (error) {
    if (!issuer || !asRefusal(error)) throw error;
    const { name, stateRegistration, street, number, district, city, uf, postalCode } = issuer;
    return [
      {
        fornecedor: name,
        ie: stateRegistration,
        logradouro: street,
        numero: number,
        bairro: district,
        cidade: city,
        uf,
        cep: postalCode,
      },
    ];
  }
}

export const registryRoute = handleInSteps(lookUpRegistry, async ({ funcao, cnpj, ean }, { runtime }) => {
  if (funcao === 'infoProd' && ean) {
    // The list has no tax classification, which only an invoice tells.
    const found = [...(await invoicedProduct(runtime, ean)), ...(await listedMedicine(runtime.database, ean))];
    return { lista: found.length > 0 ? [{ ...found[0], ...found[1] }] : [] };
  }
  if (funcao === 'infoFornecedor' && cnpj) return { lista: await company(runtime, cnpj) };
  const missing = funcao === 'infoProd' ? 'ean' : 'cnpj';
  throw refusal('invalid-input', `Preenchimento obrigatório (${missing})`, { field: missing });
});
